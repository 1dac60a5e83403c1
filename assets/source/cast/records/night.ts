import { bothHands, hand } from '../../../../src/cast/pose.ts';
import { times } from '../../../../src/play/lists.ts';
import { hoop } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { around, place, type Shape } from '../../kit/shape.ts';
import { lathe, type Pair } from '../../kit/solids.ts';
import { type Character, WHITES } from '../character.ts';
import { buttons, peaks } from '../garments.ts';
import { ears, hair, moustache } from '../headwear.ts';
import { ablaze, BRICK, facade, LAMPLIGHT, roof, wings } from '../house-parts.ts';
import { cap, highCollar, key } from '../regalia.ts';
import { glow, moving, on, rod } from '../wear.ts';
import { holding } from './postures.ts';

const { brass, porcelain } = PALETTE;
const [LIVERY, PALLOR] = [0x24808a, 0xf0e4d4];

/** Hangs what is drawn upright, below the origin, from the left fist. */
const carried = (shape: Shape): Shape => place(shape, { at: [-0.03, -0.03, 0.11], turn: [0, 0, -90] });
const lanternPart = (...profile: Pair[]): Shape => carried(lathe(profile, 6));

/** The Night's own figures. */
export const NIGHT = {
  usher: {
    skin: PALLOR,
    paint: { eyes: 0x9080a0, cheeks: 0xe0b8b0 },
    coat: LIVERY,
    cuffs: brass,
    build: {
      height: 0.41,
      shoulders: 0.28,
      chest: 0.25,
      waist: 0.18,
      depth: 0.16,
      neck: 0.09,
      stoop: 0.06,
      throat: 0.042,
      sleeve: [0.065, 0.052, 0.048],
    },
    head: { size: [0.88, 1.04, 0.95], jaw: 0.55, nose: [0.075, 0.02, 0.006] },
    face: {
      ...WHITES,
      iris: 0xf0b040,
      eye: [0.038, 0.027],
      roundness: 0.8,
      slant: -7,
      browWeight: 0.013,
      mouth: 0.066,
      mouthAt: -0.125,
    },
    hands: { color: porcelain, size: 1.05, length: 1.4, thickness: 0.75 },
    wears: [
      hair(0x201c2c, 0.17, 0.04),
      ears(PALLOR, 1.35),
      moustache(0x201c2c, 0.07, -0.085, 0.006),
      cap(LIVERY, -16, [0.135, 0.02], [0.14, 0.14], [0.14, 0.14], [0, 0.14]),
      cap(brass, -16, [0.142, 0.04], [0.144, 0.065]),
      cap(brass, -16, [0.145, 0.125], [0.145, 0.145], [0.125, 0.146]),
      highCollar(0x9a2040, 0.095, 0.08),
      peaks(brass, 0.01, 0.03),
      buttons(0xe0b860, 5, -0.11, 0.075),
      on.front.metal(brass, hoop([0.17, -0.2, 0.04], 0.05, 0.008, 10)),
      moving(
        'wag',
        [0.17, -0.22, 0.05],
        on.front.cloth(
          0xffd880,
          ...times(3, (index) =>
            place(key(0.17), { at: [0.17, -0.22, 0.05 + index * 0.006], turn: [0, 0, index * 28 - 28] }),
          ),
        ),
      ),
      on.left.metal(
        brass,
        carried(rod([0, 0.03, 0], [0, -0.08, 0], 0.008, 4)),
        lanternPart([0.1, -0.13], [0.035, -0.075], [0, -0.06]),
        lanternPart([0, -0.33], [0.075, -0.32], [0.065, -0.29]),
        carried(around(6, rod([0.085, -0.13, 0], [0.064, -0.3, 0], 0.007, 3))),
      ),
      on.left.unlit(0xffe0a0, lanternPart([0.058, -0.3], [0.08, -0.13])),
      glow('left', 0xffb050, [-0.24, -0.03, 0.21], 0.24),
    ],
    idle: 'swaying',
    posture: {
      ...holding(0.58, 0.6),
      right: hand('table', [0.5, 0.14, -0.95], [-0.1, 0.45, -2.7], [0, 0, 0.1, 0.2]),
      smile: 0.7,
      brows: 0.35,
      tilt: 0.16,
    },
  },
  proprietor: {
    skin: BRICK,
    coat: 0x4c3038,
    sleeves: 0x303858,
    cuffs: brass,
    build: {
      height: 0.35,
      shoulders: 0.5,
      chest: 0.46,
      waist: 0.46,
      depth: 0.22,
      neck: -0.04,
      stoop: 0.03,
      throat: 0.15,
      sleeve: [0.11, 0.115, 0.1],
      spread: 0.64,
    },
    head: { size: [1.4, 0.98, 1.05], jaw: 1, squareness: 9, finish: 'cloth', nose: [0, 0, 0] },
    face: {
      whites: LAMPLIGHT,
      iris: 0xff6818,
      pupil: 0.4,
      liner: 0x120c16,
      eyeAt: [0.078, 0.02],
      eye: [0.05, 0.042],
      roundness: 2,
      slant: 0,
      brows: 0xc8bca4,
      browWeight: 0.03,
      lips: 0xc8a050,
      mouth: 0.09,
      mouthAt: -0.125,
      gape: 0.022,
      teeth: [5, 0.02],
    },
    hands: { color: 0xd8ccb4, size: 1.4, length: 1.2, claws: brass },
    wears: [facade, roof, wings, ablaze],
    idle: 'heavy',
    posture: { ...bothHands(hand('rest', [0, 0.07, 0.03], [-0.1, -0.25, 0], [0.1, 0.2, 0.25, 0.3])), frown: 0.35 },
  },
} satisfies Record<string, Character>;
