import { at } from '../../../src/play/lists.ts';
import type { Finish } from '../../../src/stage/shaders.ts';
import type { Part } from './glb.ts';
import type { Shape } from './shape.ts';

/** An upright phone sees nothing of a room farther than this to either side. */
const FLANK_FROM = 2;

/**
 * Parts scenery into its centre and its flanks, so that a narrow screen can leave those undrawn. All keep every
 * vertex, and so are rounded alike and meet without cracks.
 */
export function withFlanksApart({ vertices, faces }: Shape, finish: Finish = 'baked'): Part[] {
  function partOf(first: number): string {
    const across = faces.slice(first, first + 3).map((corner) => at(vertices, corner).at[0]);
    if (Math.min(...across) > FLANK_FROM) return 'Flank';
    return Math.max(...across) < -FLANK_FROM ? 'OtherFlank' : 'Centre';
  }
  return ['Centre', 'Flank', 'OtherFlank'].flatMap((name) => {
    const own = faces.filter((_, index) => partOf(index - (index % 3)) === name);
    return own.length > 0 ? { name, shapes: { [finish]: { vertices, faces: own } } } : [];
  });
}
