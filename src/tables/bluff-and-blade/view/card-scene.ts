import { times } from '../../../play/lists.ts';
import { glyph } from '../../../ui/art.ts';
import { blend, COLOR, fade } from '../../../ui/theme.ts';
import type { Art } from '../../../ui/widget.ts';
import type { CardId } from '../rules/cards.ts';
import { CARD_FACES } from './card-faces.ts';

// A card's detailed illustration: two cavaliers act it out in a moonlit cloister. It is all SVG path data in one coordinate space.

const STAGE = { width: 272, height: 150, horizon: 108 };
const INK = '#07080f';

/** A cavalier facing right, with the ground at 0. */
interface Pose {
  readonly head: readonly [x: number, y: number];
  readonly trunk: string;
  readonly limbs: string;
  readonly cape: string;
}

const POSES = {
  lunge: {
    head: [19, -58],
    trunk: 'M0-29 13-45',
    limbs: 'M-2-27-19-12-37-2h6M2-27l22 5 2 20h7M14-46l16 1 14-2M10-46-6-50-10-61',
    cape: 'M14-51C-4-60-24-44-46-52-40-42-42-36-34-30-22-34-12-26-2-30Z',
  },
  guard: {
    head: [0, -67],
    trunk: 'M-2-34-1-53',
    limbs: 'M-3-32-14-18-18-2h6M0-32l13 12 2 18h7M1-54l11 10 12-5M-4-54l-11 8 7 9',
    cape: 'M-1-60C-18-56-20-36-34-24-26-22-22-16-12-18-8-24-4-28-2-32Z',
  },
  recoil: {
    head: [-19, -63],
    trunk: 'M-2-33-13-50',
    limbs: 'M-3-31-10-17-20-2h6M0-31l14 10 11 16 6-4M-11-52l13-7 6-13M-15-50l-13 2-9-8',
    cape: 'M-15-56C-30-46-28-30-38-16-28-16-24-10-14-14-10-22-6-26-3-32Z',
  },
} as const satisfies Record<string, Pose>;

const HAT = 'M-7 1a7 7.5 0 1 0 14 0l-1-5 11-1-10-3c-1-9-13-9-14 1l-10 5Z';
const PLUME = 'M2-12C-6-24-22-20-27-7-19-13-10-14 2-10Z';

interface Staging {
  /** The card's owner, on the left, and the rival. */
  readonly poses: readonly [keyof typeof POSES, keyof typeof POSES];
  /** Outlines, in steel and in the card's colour. What only seems to be there is dashed. */
  readonly steel: string;
  readonly solid?: string;
  readonly illusion?: string;
  readonly sparks?: readonly [x: number, y: number];
}

const [OWN_HILT, RIVAL_HILT] = ['M119 79q6 7 1 15M114 87l6-1', 'M153 79q-6 7-1 15M158 87l-6-1'];
const SHIELD = 'M86 62q12-1 19-8 7 7 15 8c1 26-4 42-16 52-12-10-19-26-18-52Z';
const LUNGING_RIVAL = `${RIVAL_HILT}M152 86l-36-3`;

const STAGINGS: Readonly<Record<CardId, Staging>> = {
  attack: { poses: ['lunge', 'recoil'], steel: OWN_HILT, solid: 'M122 83l66-3 12 2-12 4-66 3Z', sparks: [200, 82] },
  'bluff-attack': {
    poses: ['lunge', 'guard'],
    steel: `${OWN_HILT}M174 85l-12-38M168 82l10-3`,
    solid: 'M122 83h13l-4 3 5 2-14 1Z',
    illusion: 'M139 82l40-2 12 3-12 4-40 2',
  },
  defend: { poses: ['guard', 'lunge'], steel: LUNGING_RIVAL, solid: SHIELD, sparks: [119, 83] },
  'bluff-defend': {
    poses: ['guard', 'lunge'],
    steel: `${RIVAL_HILT}M152 86l-28-2`,
    solid: 'M98 80l7-3-2 6 4 2-8 6Z',
    illusion: SHIELD,
  },
  'weak-defend': {
    poses: ['guard', 'lunge'],
    steel: `${RIVAL_HILT}M152 86 84 72`,
    solid: 'M100 75a6 11 0 1 0 .1 0Z',
    sparks: [103, 76],
  },
  'insight-card': {
    poses: ['guard', 'recoil'],
    steel: 'M103 60a13 24 0 1 0 .1 0Z',
    solid: 'M103 65a9 19 0 1 0 .1 0Z',
    illusion: 'M188 62 116 82l84 3m-9-7 9 7-10 6',
    sparks: [205, 85],
  },
};

type Canvas = CanvasRenderingContext2D;

function fill(canvas: Canvas, path: string, style: string | CanvasGradient): void {
  canvas.fillStyle = style;
  canvas.fill(new Path2D(path));
}

function stroke(canvas: Canvas, path: string, strokeStyle: string, lineWidth: number): void {
  Object.assign(canvas, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' });
  canvas.stroke(new Path2D(path));
}

function cloister(canvas: Canvas, hue: string): void {
  const { width, height, horizon } = STAGE;
  const dusk = (amount: number): string => blend(COLOR.night, hue, amount);
  const sky = canvas.createRadialGradient(width / 2, 70, 6, width / 2, 70, 170);
  sky.addColorStop(0, dusk(0.72));
  sky.addColorStop(1, dusk(0.2));
  fill(canvas, `M0 0H${width}V${height}H0Z`, sky);
  stroke(canvas, times(40, (star) => `M${(star * 97) % width} ${(star * star * 7) % 70}h.1`).join(''), '#fff9', 1);
  fill(canvas, 'M0 108V92h22l8-14 8 14h30V84l10-6 10 6v14h76V88h12l6-22 6 22h34a12 12 0 0 1 24 0h26v20Z', dusk(0.34));
  const arches = times(3, (bay) => `M${8 + bay * 88} ${horizon}V50q0-34 40-46q40 12 40 46V${horizon}Z`).join('');
  canvas.fillStyle = dusk(0.1);
  canvas.fill(new Path2D(`M0 0H${width}V${horizon}H0Z${arches}`), 'evenodd');
  stroke(canvas, arches, fade(COLOR.gold, 0.45), 0.8);
  fill(canvas, `M0 ${horizon}H${width}V${height}H0Z`, dusk(0.24));
  const corner = (across: number, down: number): string =>
    `${width / 2 + (across - 8) * (18 + down * 8)} ${horizon + down * (4.5 + down * 1.5)}`;
  const tiles = times(32, (tile) => {
    const down = tile >> 3;
    const across = (tile % 8) * 2 + (down % 2);
    return `M${corner(across, down)} ${corner(across + 1, down)} ${corner(across + 1, down + 1)} ${corner(across, down + 1)}Z`;
  });
  fill(canvas, tiles.join(''), dusk(0.4));
}

function cavalier(canvas: Canvas, { head, trunk, limbs, cape }: Pose, x: number, facing: 1 | -1, colors: string): void {
  canvas.save();
  canvas.transform(facing, 0, 0, 1, x, 134);
  fill(canvas, 'M-40 1a40 4 0 1 0 0-.1Z', '#0006');
  fill(canvas, cape, blend(INK, colors, 0.55));
  stroke(canvas, cape, colors, 0.7);
  stroke(canvas, limbs, INK, 6.5);
  stroke(canvas, trunk, INK, 14);
  canvas.translate(...head);
  fill(canvas, PLUME, colors);
  fill(canvas, HAT, INK);
  stroke(canvas, 'M2 0h3', colors, 1.4);
  canvas.restore();
}

function paintTableau(canvas: Canvas, card: CardId): void {
  const { hue, icon } = CARD_FACES[card];
  const { poses, steel, solid = '', illusion = '', sparks } = STAGINGS[card];
  cloister(canvas, hue);
  fill(canvas, 'M136 14a21 21 0 1 0 .1 0Z', '#fff6e2');
  canvas.translate(121, 20);
  glyph(icon, blend(hue, COLOR.night, 0.45), blend(hue, COLOR.night, 0.7)).paint(canvas, 30, 30);
  canvas.translate(-121, -20);
  cavalier(canvas, POSES[poses[0]], 74, 1, hue);
  cavalier(canvas, POSES[poses[1]], 198, -1, COLOR.muted);
  stroke(canvas, steel, COLOR.ink, 2);
  fill(canvas, solid, hue);
  stroke(canvas, solid, '#fff', 1.2);
  if (sparks) {
    const rays = times(
      12,
      (ray) => `M${sparks.join(' ')}l${Math.cos(ray * 2.4) * (7 + ray)} ${Math.sin(ray * 2.4) * (7 + ray)}`,
    );
    stroke(canvas, rays.join(''), '#ffe9b0', 0.9);
  }
  canvas.setLineDash([2.5, 3.5]);
  stroke(canvas, illusion, '#fff', 1.3);
}

export function cardScene(card: CardId): Art {
  return {
    id: `tableau ${card}`,
    paint(canvas, width, height): void {
      canvas.beginPath();
      canvas.roundRect(0, 0, width, height, 6);
      canvas.clip();
      // The scene fills the picture, so a low picture crops some sky and floor.
      const scale = Math.max(width / STAGE.width, height / STAGE.height);
      canvas.transform(scale, 0, 0, scale, (width - STAGE.width * scale) / 2, (height - STAGE.height * scale) / 2);
      paintTableau(canvas, card);
    },
  };
}
