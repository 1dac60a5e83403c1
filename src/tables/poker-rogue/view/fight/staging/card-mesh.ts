import { Vector3 } from '@babylonjs/core/pure.js';
import { times } from '../../../../../play/lists.ts';
import type { Stage } from '../../../../../stage/stage.ts';
import { createOverlayMesh } from '../../../../../stage/staging/overlay-mesh.ts';
import { CARD_ASPECT } from '../../card-art.ts';
import type { CardAtlas } from './card-atlas.ts';

/** A shadow and a card for each of a hand's nine. */
const QUADS = 18;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const FELT = 0.007;
/** How far a glow and a shadow reach past the card, as a share of its half width. */
const HALO = { glow: 0.22, shadow: 0.3 };
/** Without a glow, they are too faint to see past this share of that reach. */
const SEEN = 0.8;

const SHADER = {
  attributes: ['position', 'spot', 'cell', 'look'],
  uniforms: [],
  vertexSource: `
attribute vec3 position;
attribute vec2 spot;
attribute vec4 cell, look;
uniform mat4 tableToClip;
varying vec4 place, light;
void main() {
  gl_Position = tableToClip * vec4(position, 1.0);
  place = vec4(spot, cell.xy + cell.zw * (0.5 + spot * vec2(0.5, ${-0.5 * CARD_ASPECT})));
  light = look;
}`,
  // `place.xy` is in half widths from the card's middle. `light` is brightness, glow, shadow and opacity.
  fragmentSource: `
uniform sampler2D faces;
varying vec4 place, light;
void main() {
  vec2 corner = abs(place.xy) - vec2(0.82, ${1 / CARD_ASPECT - 0.18});
  float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - 0.18;
  float paper = clamp(-outside / fwidth(outside), 0.0, 1.0);
  if (light.z > 0.0) {
    gl_FragColor = vec4(0.0, 0.0, 0.0, light.z * light.w * (1.0 - smoothstep(-0.35, ${HALO.shadow}, outside)));
  } else {
    vec4 card = vec4(textureLod(faces, place.zw, 0.0).rgb * light.x * (1.0 + 0.03 * place.y), 1.0);
    if (outside > -0.09) {
      float halo = 1.0 - smoothstep(-0.12, ${HALO.glow}, outside);
      vec3 gold = vec3(1.0, 0.76, 0.2);
      card.rgb = mix(card.rgb, gold, light.y * smoothstep(-0.09, -0.05, outside));
      card = mix(vec4(gold * light.y * halo, halo * 0.3), card, paper);
    }
    gl_FragColor = card * light.w;
  }
}`,
};

export interface CardPose {
  /** The middle of the card. */
  readonly at: Vector3;
  readonly width: number;
  /** Radians: about Y, up from lying flat, about its own long axis (at π its back shows), and in its own plane. */
  readonly heading: number;
  readonly lean: number;
  readonly flip: number;
  readonly spin: number;
  readonly cell: number;
  readonly brightness: number;
  readonly glow: number;
  readonly opacity: number;
}

/** The card's right, top and face directions, before it is flipped or spun. */
export function axesOf(heading: number, lean: number): [Vector3, Vector3, Vector3] {
  const right = new Vector3(Math.cos(heading), 0, -Math.sin(heading));
  const up = new Vector3(-Math.sin(heading) * Math.cos(lean), Math.sin(lean), -Math.cos(heading) * Math.cos(lean));
  return [right, up, Vector3.Cross(right, up)];
}

/** All the cards and their shadows, in one draw call. */
export interface CardMesh {
  /** Farthest first. `back` is the atlas's cell for the back of a card. */
  draw(cards: readonly CardPose[], back: number): void;
  dispose(): void;
}

export function createCardMesh({ table }: Stage, atlas: CardAtlas): CardMesh {
  const { mesh, material, setShown } = createOverlayMesh('cards', table, SHADER, -1);
  material.setTexture('faces', atlas.texture);
  const buffers = Object.entries({ position: 3, spot: 2, cell: 4, look: 4 }).map(([kind, stride]) => {
    const data = new Float32Array(QUADS * 4 * stride);
    mesh.setVerticesData(kind, data, true, stride);
    return { kind, stride, data };
  });
  mesh.setIndices(times(QUADS, (quad) => [0, 1, 2, 0, 2, 3].map((corner) => quad * 4 + corner)).flat());

  function write(quad: number, card: CardPose, back: number, isShadow: boolean): void {
    const [level, upright, normal] = axesOf(card.heading, card.lean);
    const showsBack = Math.cos(card.flip) < 0;
    const turned = level.scale(Math.cos(card.flip)).add(normal.scale(Math.sin(card.flip)));
    const across = showsBack ? turned.negate() : turned;
    const [cos, sin] = [Math.cos(card.spin), Math.sin(card.spin)];
    const [right, up] = [across.scale(cos).add(upright.scale(sin)), upright.scale(cos).subtract(across.scale(sin))];
    const halo = isShadow ? HALO.shadow * SEEN : HALO.glow * (card.glow > 0 ? 1 : SEEN);
    const cell = atlas.cellOf(showsBack ? back : card.cell);
    // Paper is darker edge on.
    const brightness = card.brightness * (0.7 + 0.3 * Math.abs(Math.cos(card.flip)));
    const look = [brightness, card.glow, isShadow ? 0.6 : 0, card.opacity];
    for (const [corner, [x, y]] of CORNERS.entries()) {
      const spot = [x * (1 + halo), y * (1 / CARD_ASPECT + halo)] as const;
      const point = card.at.add(right.scale((spot[0] * card.width) / 2)).add(up.scale((spot[1] * card.width) / 2));
      if (isShadow) point.set(point.x + 0.012, FELT, point.z + 0.02 + point.y * 0.25);
      const values = [point.asArray(), spot, cell, look];
      for (const [index, { stride, data }] of buffers.entries())
        data.set(values[index] ?? [], (quad * 4 + corner) * stride);
    }
  }

  return {
    draw(cards, back): void {
      setShown(cards.length > 0);
      for (const { data } of buffers) data.fill(0);
      for (const [index, card] of cards.entries()) {
        write(index, card, back, true);
        write(cards.length + index, card, back, false);
      }
      for (const { kind, data } of buffers) mesh.updateVerticesData(kind, data);
    },
    dispose: () => mesh.dispose(),
  };
}
