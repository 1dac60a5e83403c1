import { vec3 } from 'gl-matrix';
import { DRUM } from '../../../src/tables/chamber-deck/view/places.ts';
import { spied } from './canvas.ts';

/** Where the top of the drum was last drawn, in CSS pixels, from the matrices that reached the GPU. */
export async function drumOnScreen(page) {
  const { tableToClip } = await spied(page, 'matrices');
  const screen = page.viewportSize();
  const project = (x, z) => {
    const [across, up] = vec3.transformMat4([], [x * DRUM.radius, DRUM.top, z * DRUM.radius], tableToClip);
    return { x: ((1 + across) * screen.width) / 2, y: ((1 - up) * screen.height) / 2 };
  };
  const [left, right, far, near] = [project(-1, 0), project(1, 0), project(0, -1), project(0, 1)];
  return { x: left.x, y: far.y, width: right.x - left.x, height: near.y - far.y };
}
