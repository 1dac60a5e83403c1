import { bothHands, hand } from '../../../../src/cast/pose.ts';
import { hoop, spike } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { pair, place } from '../../kit/shape.ts';
import { lozenge } from '../../kit/solids.ts';
import { type Character, WHITES } from '../character.ts';
import { beads, bib, bowTie, cape, chain, peaks } from '../garments.ts';
import { chimney, ears, fan, hair, hat, hood, moustache, spectacles, worn } from '../headwear.ts';
import { cornette, frogging, panel, wigCurls } from '../regalia.ts';
import { blob, leaf, moving, on, rod } from '../wear.ts';
import { holding } from './postures.ts';

const { brass, porcelain } = PALETTE;
const [LINEN, HORSEHAIR, SABLE] = [0xf4f2f0, 0xe0dcd0, 0x1a1622];

/** Chamber Deck's dealers with a habit. */
export const DEALERS = {
  abbess: {
    skin: 0xf4ccb8,
    paint: { cheeks: 0xdc9488 },
    coat: 0x3c4a80,
    cuffs: LINEN,
    build: {
      height: 0.33,
      shoulders: 0.26,
      chest: 0.3,
      waist: 0.38,
      neck: 0.05,
      throat: 0.08,
      sleeve: [0.075, 0.09, 0.06],
    },
    head: { size: [0.95, 0.95, 0.95], jaw: 0.78, cheeks: 0.06, nose: [0.05, 0.02, 0] },
    face: { ...WHITES, iris: 0x7090b0, slant: -8, lips: 0xb06868, mouth: 0.034, gape: 0.005, brows: 0x6a5a50 },
    hands: { size: 0.95, length: 1.15, thickness: 0.85, finish: 'leather' },
    wears: [
      on.head.cloth(LINEN, hood(0, -0.04, 0.04), cornette(0.6)),
      on.chest.cloth(LINEN, blob([0, -0.07, 0.04], [0.36, 0.13, 0.21], 14)),
      beads(0x8a4a28, 0.016, 0.2, 0.33, 13),
    ],
    idle: 'floating',
    posture: {
      ...bothHands(hand('table', [0.035, 0.2, -1.04], [-1.1, -0.15, -1.57], 'flat')),
      eyes: -0.25,
      brows: 0.3,
      frown: -0.3,
      tilt: 0.06,
    },
  },
  showman: {
    skin: 0xe8ac84,
    paint: { cheeks: 0xe87060 },
    coat: 0xe02838,
    cuffs: brass,
    build: {
      height: 0.32,
      shoulders: 0.4,
      chest: 0.39,
      waist: 0.19,
      depth: 0.22,
      neck: 0.04,
      sleeve: [0.095, 0.07, 0.055],
    },
    head: { size: [1, 0.96, 1], jaw: 0.92, nose: [0.06, 0.026, -0.008] },
    face: { ...WHITES, iris: 0x30a0d0, eye: [0.04, 0.025], roundness: 0.6, mouth: 0.07, mouthAt: -0.135, gape: 0.016 },
    hands: { color: porcelain, size: 1.2 },
    wears: [
      hat({ color: 0x484060, band: brass, brim: 0.26, crown: chimney(0.22, 0.21), curl: 0.07, rake: -17 }),
      hair(SABLE, 0.18),
      ears(0xe8ac84),
      moustache(SABLE, 0.2, -0.05, 0.017),
      on.head.leather(SABLE, pair(hoop([0.195, -0.022, 0.15], 0.03, 0.008, 8))),
      peaks(brass, 0.06, 0.05),
      bib(porcelain, 0.17, 0.1),
      bowTie(SABLE, 1.4),
      frogging(0xffd070, 4, -0.19, 0.21),
      // A dove, on the shoulder that does not hold the wand.
      on.chest.cloth(LINEN, blob([0.4, 0.09, 0], [0.08, 0.055, 0.05], 8, -25), blob([0.34, 0.16, 0.02], 0.036, 6)),
      on.chest.cloth(0xf0a030, spike([0.32, 0.16, 0.03], [0.3, 0.16, 0.03], [0.275, 0.15, 0.03], 0.012)),
      moving(
        'wag',
        [0.41, 0.1, 0],
        on.chest.cloth(
          LINEN,
          place(
            fan(3, 56, () => leaf([0, 0, 0], [0.01, 0.1, 0], [0, 0.21, 0], 0.034)),
            { at: [0.41, 0.1, 0.02], turn: [0, 0, -42] },
          ),
        ),
      ),
      on.left.leather(SABLE, rod([-0.08, -0.03, 0.11], [0.27, -0.03, 0.11], 0.013)),
      on.left.unlit(0xfff0c0, blob([0.29, -0.03, 0.11], 0.028, 6)),
    ],
    idle: 'swaying',
    posture: { ...holding(0.68, 0.46), smile: 0.8, brows: 0.5, roll: -0.06, tilt: -0.06 },
  },
  magistrate: {
    skin: 0xdc9884,
    paint: { cheeks: 0xc85058, eyes: 0xa87070 },
    coat: 0x9a1c28,
    cuffs: LINEN,
    build: {
      height: 0.39,
      shoulders: 0.44,
      chest: 0.47,
      waist: 0.52,
      depth: 0.22,
      belly: 0.04,
      neck: 0,
      stoop: 0.06,
      throat: 0.12,
      sleeve: [0.12, 0.13, 0.115],
      spread: 0.6,
    },
    head: { size: [1.05, 1.02, 1], jaw: 1.12, crown: 0.85, cheeks: 0.1, nose: [0.075, 0.034, 0.018] },
    face: { ...WHITES, iris: 0x607060, eye: [0.036, 0.018], brows: 0x58545a, browWeight: 0.032, mouth: 0.06 },
    hands: { size: 1.2, thickness: 1.2, length: 0.9, finish: 'leather' },
    wears: [
      hair(HORSEHAIR, 0.16, 0, 1.1),
      wigCurls(HORSEHAIR, 7),
      on.head.cloth(0x484858, worn(place(rod([0, 0.09, 0], [0, 0.125, 0], 0.22, 4), { turn: [14, 8, 0] }))),
      spectacles(brass, 0.048),
      cape(0x5a1420, 0.2, 0),
      chain(brass, 0.2, 0.34, 0.015),
      on.chest.cloth(
        LINEN,
        pair(place(panel([0.035, -0.08, 0], 0.03, 0.08), { at: [0, -0.1, 0.27], turn: [-15, 0, 6] })),
      ),
      on.front.metal(brass, place(lozenge(0.05, 0.06), { at: [0, -0.4, 0.04] })),
      on.left.leather(
        0x9a5a30,
        rod([-0.08, -0.03, 0.11], [0.26, -0.03, 0.11], 0.017),
        rod([0.28, -0.13, 0.11], [0.28, 0.07, 0.11], 0.058, 8),
      ),
    ],
    idle: 'heavy',
    posture: { ...holding(0.66, 0.26), frown: 0.45, smile: -0.6 },
  },
} satisfies Record<string, Character>;
