import { Vector3 } from '@babylonjs/core/pure.js';
import { at, times } from '../../../../../play/lists.ts';
import type { Stage } from '../../../../../stage/stage.ts';
import { createOverlayMesh, type OverlayMesh } from '../../../../../stage/staging/overlay-mesh.ts';
import { CARD_ASPECT } from '../../card-art.ts';
import type { CardAtlas } from './card-atlas.ts';

const MOST_CARDS = 9;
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

/** This far inside its edge a card is only its picture, without a round corner or a gilt rim. */
const RIM = 0.12;
/** Each layer is taken to be nearer by this share of its distance, so that cards in one plane overlap in order. */
const LAYER = 0.0003;

const PICTURE = 'vec4(textureLod(faces, place.zw, 0.0).rgb * light.x * (1.0 + 0.03 * place.y), 1.0)';

const SHADER = {
  attributes: ['position', 'spot', 'cell', 'look'],
  uniforms: [],
  vertexSource: `
attribute vec3 position, spot; // spot: half widths from the card's middle, and layer
attribute vec4 cell, look;
uniform mat4 tableToClip;
varying vec4 place, light;
void main() {
  gl_Position = tableToClip * vec4(position, 1.0);
  gl_Position.z -= (gl_Position.w - gl_Position.z) * spot.z * ${LAYER};
  place = vec4(spot.xy, cell.xy + cell.zw * (0.5 + spot.xy * vec2(0.5, ${-0.5 * CARD_ASPECT})));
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
    vec4 card = ${PICTURE};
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

/** The middle of a card is drawn first and unblended, so that neither the felt nor a shadow is written under it. */
const MIDDLE_SHADER = {
  ...SHADER,
  fragmentSource: `
uniform sampler2D faces;
varying vec4 place, light;
void main() { gl_FragColor = ${PICTURE}; }`,
};

/** A rectangle round a card's middle, which may have a hole. */
interface Piece {
  readonly card: CardPose;
  readonly isShadow?: boolean;
  readonly layer: number;
  /** How far it reaches past the card, as a share of its half width. */
  readonly reach: number;
  /** Whether it leaves out the middle. */
  readonly isHollow?: boolean;
}

/** A piece has four outer corners, and then the four of its hole. */
const PIECE_FACES = times(4, (side) => {
  const next = (side + 1) % 4;
  return [side, next, next + 4, side, next + 4, side + 4];
}).flat();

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

/** All the cards and their shadows. */
export interface CardMesh {
  /** Farthest first. `back` is the atlas's cell for the back of a card. */
  draw(cards: readonly CardPose[], back: number): void;
  dispose(): void;
}

const cornersAt = (reach: number): (readonly [number, number])[] =>
  CORNERS.map(([x, y]) => [x * (1 + reach), y * (1 / CARD_ASPECT + reach)]);

function createPieces(
  { mesh, material, setShown }: OverlayMesh,
  most: number,
  atlas: CardAtlas,
): (pieces: readonly Piece[], back: number) => void {
  material.setTexture('faces', atlas.texture);
  const buffers = Object.entries({ position: 3, spot: 3, cell: 4, look: 4 }).map(([kind, stride]) => {
    const data = new Float32Array(most * 8 * stride);
    mesh.setVerticesData(kind, data, true, stride);
    return { kind, stride, data };
  });
  mesh.setIndices(times(most, (piece) => PIECE_FACES.map((corner) => piece * 8 + corner)).flat());

  function write(place: number, { card, isShadow, layer, reach, isHollow }: Piece, back: number): void {
    const [level, upright, normal] = axesOf(card.heading, card.lean);
    const showsBack = Math.cos(card.flip) < 0;
    const turned = level.scale(Math.cos(card.flip)).add(normal.scale(Math.sin(card.flip)));
    const across = showsBack ? turned.negate() : turned;
    const [cos, sin] = [Math.cos(card.spin), Math.sin(card.spin)];
    const [right, up] = [across.scale(cos).add(upright.scale(sin)), upright.scale(cos).subtract(across.scale(sin))];
    const cell = atlas.cellOf(showsBack ? back : card.cell);
    // Paper is darker edge on.
    const brightness = card.brightness * (0.7 + 0.3 * Math.abs(Math.cos(card.flip)));
    const look = [brightness, card.glow, isShadow ? 0.6 : 0, card.opacity];
    const outer = cornersAt(reach);
    // Without a hole, the inner corners all lie on the first, which leaves two faces.
    const inner = isHollow ? cornersAt(-RIM) : times(4, () => at(outer, 0));
    for (const [corner, [x, y]] of [...outer, ...inner].entries()) {
      const point = card.at.add(right.scale((x * card.width) / 2)).add(up.scale((y * card.width) / 2));
      if (isShadow) point.set(point.x + 0.012, FELT, point.z + 0.02 + point.y * 0.25);
      const values = [point.asArray(), [x, y, layer], cell, look];
      for (const [index, { stride, data }] of buffers.entries())
        data.set(values[index] ?? [], (place * 8 + corner) * stride);
    }
  }

  return (pieces, back) => {
    setShown(pieces.length > 0);
    for (const { data } of buffers) data.fill(0);
    for (const [index, piece] of pieces.entries()) write(index, piece, back);
    for (const { kind, data } of buffers) mesh.updateVerticesData(kind, data);
  };
}

/** A card that is turning over may cut through its neighbour, which only drawing them in order hides. */
const hasSolidMiddle = ({ opacity, flip }: CardPose): boolean => opacity === 1 && Math.abs(Math.sin(flip)) < 0.01;

export function createCardMesh({ table }: Stage, atlas: CardAtlas): CardMesh {
  const blended = createOverlayMesh('cards', table, SHADER, -1);
  const opaque = createOverlayMesh('card middles', table, MIDDLE_SHADER, 'opaque');
  const drawBlended = createPieces(blended, 2 * MOST_CARDS, atlas);
  const drawOpaque = createPieces(opaque, MOST_CARDS, atlas);
  return {
    draw(cards, back): void {
      const shadows = cards.map((card) => ({ card, isShadow: true, layer: 0, reach: HALO.shadow * SEEN }));
      const faces = cards.map((card, layer) => {
        const reach = HALO.glow * (card.glow > 0 ? 1 : SEEN);
        return { card, layer, reach, isHollow: hasSolidMiddle(card) };
      });
      const middles = faces.filter(({ isHollow }) => isHollow).map(({ card, layer }) => ({ card, layer, reach: -RIM }));
      drawBlended([...shadows, ...faces], back);
      drawOpaque(middles, back);
    },
    dispose(): void {
      for (const { mesh } of [blended, opaque]) mesh.dispose();
    },
  };
}
