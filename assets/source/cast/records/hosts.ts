import { bothHands, hand } from '../../../../src/cast/pose.ts';
import { hoop } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { pair } from '../../kit/shape.ts';
import { type Character, WHITES } from '../character.ts';
import { bib, bowTie, buttons, cape, chain, disc, lapels, necktie, waistcoat } from '../garments.ts';
import { beard, chimney, dome, ears, hair, hat, monocle, moustache } from '../headwear.ts';
import { blob, leaf, moving, on, rod } from '../wear.ts';
import { holding } from './postures.ts';

const { brass, crimson, porcelain } = PALETTE;

/** Those who keep PokerRogue's map, shop and events. */
export const HOSTS = {
  croupier: {
    skin: 0xe6c8a4,
    coat: 0xe0dccc,
    cuffs: 0x23252e,
    build: { shoulders: 0.32, chest: 0.29, waist: 0.23, neck: 0.07, throat: 0.06, sleeve: [0.085, 0.075, 0.05] },
    head: { size: [0.95, 1.02, 1] },
    face: { ...WHITES, iris: 0x3a8a60, slant: 0, mouthAt: -0.128, mouth: 0.04 },
    hands: { color: porcelain },
    wears: [
      hat({ color: 0x464c5c, band: 0x2fa377, brim: 0.22, crown: dome(0.13), curl: 0.035 }),
      hair(0x2a1c16, 0.19),
      ears(0xe6c8a4),
      moustache(0x2a1c16, 0.13, -0.05, 0.01),
      waistcoat(0x1f7a5a, 0.21),
      bowTie(0x23252e),
      buttons(0xc8a050, 3, -0.28),
    ],
    idle: 'poised',
  },
  merchant: {
    skin: 0xe8b890,
    paint: { cheeks: 0xe86a60 },
    coat: 0xc8862a,
    cuffs: 0x7a1c2c,
    build: {
      height: 0.33,
      shoulders: 0.4,
      chest: 0.44,
      waist: 0.48,
      depth: 0.22,
      belly: 0.1,
      neck: 0.02,
      throat: 0.11,
      sleeve: [0.12, 0.11, 0.09],
      spread: 0.56,
    },
    head: { size: [1.15, 0.98, 1.05], jaw: 1, crown: 0.85, cheeks: 0.16, nose: [0.06, 0.036, 0] },
    face: { ...WHITES, iris: 0x8a5a20, slant: -6, eye: [0.038, 0.019], mouth: 0.07, browWeight: 0.022 },
    hands: { length: 0.85, thickness: 1.3, finish: 'leather' },
    wears: [
      on.head.cloth(crimson, rod([0.02, 0.15, 0], [0.06, 0.35, -0.03], 0.115, 10)),
      moving(
        'wag',
        [0.06, 0.36, 0],
        on.head.cloth(brass, leaf([0.06, 0.36, 0.05], [0.24, 0.4, 0.05], [0.25, 0.16, 0.05], 0.022)),
      ),
      ears(0xe8b890, 1.2),
      monocle(),
      beard(0x3a2216, 0.07, 0.04),
      bib(0x7a1c2c, 0.7, 0.15),
      lapels(0xe8c060, 0.07, 0.7),
      chain(brass, 0.14, 0.22),
      on.front.metal(brass, disc([0, -0.28, 0.03], 0.05)),
    ],
    idle: 'rocking',
    posture: { smile: 0.6, brows: 0.3, ...bothHands(hand('rest', [0.08, 0.1, 0], [-0.15, 0.25, -2.6])) },
  },
  madam: {
    skin: 0xc8906a,
    paint: { eyes: 0x9a6470, cheeks: 0xc86a60 },
    coat: 0x23686a,
    cuffs: brass,
    build: {
      height: 0.36,
      shoulders: 0.29,
      chest: 0.28,
      waist: 0.2,
      neck: 0.1,
      throat: 0.052,
      sleeve: [0.075, 0.06, 0.045],
    },
    head: { size: [0.92, 0.95, 0.95], jaw: 0.58, nose: [0.045, 0.02, 0] },
    face: { ...WHITES, iris: 0x8050c0, slant: 12, lips: 0x9a1838, mouth: 0.038, gape: 0.006, browWeight: 0.011 },
    hands: { size: 0.98, length: 1.2, thickness: 0.8, claws: 0x9a1838, finish: 'leather' },
    wears: [
      on.head.cloth(
        0x1f9a96,
        blob([0, 0.2, -0.02], [0.235, 0.125, 0.2], 16, 16),
        blob([0, 0.21, -0.02], [0.235, 0.125, 0.2], 16, -16),
        blob([0, 0.31, -0.04], [0.15, 0.1, 0.14]),
      ),
      moving(
        'wag',
        [0, 0.2, 0.19],
        on.head.cloth(0xe0b0ff, leaf([0, 0.2, 0.19], [0, 0.42, 0.17], [0.1, 0.5, 0.1], 0.04, 8, 0.3)),
      ),
      on.head.metal(brass, disc([0, 0.2, 0.185], 0.04), pair(hoop([0.185, -0.11, 0.04], 0.058, 0.008))),
      cape(0x6d389a, 0.17, 0.06, 0.14, 0.05),
      on.chest.metal(brass, disc([0, -0.1, 0.26], 0.05)),
      on.left.leather(0x23252e, rod([0, 0, 0.13], [0.3, 0, 0.2], 0.007)),
      on.left.unlit(0xff8040, blob([0.31, 0, 0.2], 0.014, 5)),
    ],
    idle: 'swaying',
    posture: { ...holding(0.46, 0.36), eyes: -0.2, smirk: 0.6, tilt: -0.08 },
  },
  gentleman: {
    skin: 0xdcb8a8,
    paint: { cheeks: 0xd8887a },
    coat: 0x666d84,
    cuffs: porcelain,
    build: {
      height: 0.37,
      shoulders: 0.3,
      chest: 0.28,
      waist: 0.26,
      neck: 0.05,
      stoop: 0.05,
      sleeve: [0.08, 0.066, 0.052],
    },
    head: { size: [0.92, 1.05, 1], nose: [0.07, 0.028, 0.01] },
    face: {
      ...WHITES,
      iris: 0x6090c0,
      slant: -10,
      eye: [0.038, 0.018],
      brows: 0xb8b4ac,
      browWeight: 0.028,
      mouthAt: -0.14,
      mouth: 0.04,
    },
    hands: { color: 0xc8c8d0 },
    wears: [
      hat({ color: 0x666d84, band: 0x22232c, brim: 0.24, crown: chimney(0.23, 0.175), curl: 0.04, rake: 6 }),
      moustache(0xe8e6e2, 0.15, -0.17, 0.022),
      on.head.cloth(0xe8e6e2, pair(blob([0.17, -0.02, 0.02], [0.055, 0.1, 0.07], 10, 12))),
      bib(porcelain),
      necktie(0x8a3050),
      lapels(0x4a4f60),
      on.front.cloth(0xf0e0e0, blob([0.19, -0.14, 0.03], 0.035, 6)),
      on.left.leather(0x2a1a14, rod([0.06, -0.03, 0.11], [-0.5, -0.03, 0.11], 0.016)),
      on.left.metal(brass, blob([0.1, -0.03, 0.11], 0.045)),
    ],
    idle: 'rocking',
    posture: { ...holding(0.6, 0.3), frown: -0.3, eyes: -0.15 },
  },
} satisfies Record<string, Character>;
