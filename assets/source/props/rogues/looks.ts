import { times } from '../../../../src/play/lists.ts';
import type { Character } from '../../../../src/tables/poker-rogue/view/scene/characters.ts';
import { PALETTE } from '../../kit/palette.ts';
import { join, pair, place, type Shape } from '../../kit/shape.ts';
import { arc, ball, block, lathe, type Pair } from '../../kit/solids.ts';
import { EYE_AT } from '../mask.ts';
import {
  brows,
  crown,
  eyes,
  fan,
  gem,
  hat,
  highCollar,
  hood,
  hoop,
  mark,
  moustache,
  mouth,
  spike,
  teeth,
  tint,
} from './features.ts';

export interface Look {
  readonly skin: number;
  readonly mantle: number;
  /** The light in its eyes. */
  readonly spark: number;
  /** Painted in black on the mask. */
  readonly ink: readonly Shape[];
  readonly worn: readonly Shape[];
  readonly metal?: readonly Shape[];
}

const { brass, steel, porcelain, crimson } = PALETTE;
const dome = (height: number): Pair[] => arc([0, 0.02], [0.158, height], 0, 90, 4);
const chimney = (height: number, top: number): Pair[] => [
  [0.152, 0.06],
  [top, height],
  [top, height],
  [0, height],
];
const GREEN = 0x6fae45;
const RAT = 0x94867c;
const SHARK = 0x6688a6;
const STONE = 0x8b8a86;

/** Everyone who sits across this table. */
export const LOOKS: Readonly<Record<Character, Look>> = {
  croupier: {
    skin: 0xe6d2b4,
    mantle: 0x1f5a48,
    spark: 0xffd890,
    ink: [eyes(0, 0.022), mouth(0.04, 0.012, 0.01), moustache(-0.02)],
    worn: [hat(0x23252e, 0x2fa377, 0.23, dome(0.15), 10)],
  },
  merchant: {
    skin: porcelain,
    mantle: 0xb0782a,
    spark: 0xffd040,
    ink: [eyes(-0.006, 0.024), brows(-0.01, 0.016), mouth(0.075, 0.03, 0.026)],
    worn: [hat(0xd8b868, crimson, 0.29, chimney(0.11, 0.155)), tint(0xe0808a, pair(mark([0.1, -0.05], 0.02, 0.026)))],
    metal: [tint(brass, hoop([...EYE_AT, 0.135], 0.054, 0.007))],
  },
  madam: {
    skin: 0xe2c0a4,
    mantle: 0x5d2f7c,
    spark: 0xe0b0ff,
    ink: [eyes(0.01, 0.026), brows(-0.006, 0.008), mark([-0.07, -0.08], 0.006, 0.006)],
    worn: [tint(0x1f8a86, hood(0.02, 0.1)), tint(0xa01838, mouth(0.042, 0.012, 0.028))],
    metal: [tint(brass, pair(hoop([0.175, -0.13, 0.08], 0.05, 0.007)), fan(7, 100, gem([0, 0.16, 0.15], 0.017)))],
  },
  gentleman: {
    skin: 0xdcc8c0,
    mantle: 0x4a4f60,
    spark: 0xc0e0ff,
    ink: [eyes(-0.01, 0.02), brows(-0.018, 0.012), mouth(0.04, -0.008, 0.01)],
    worn: [
      hat(0x4a4f60, 0x22232c, 0.24, chimney(0.24, 0.17), 10),
      tint(0xe8e6e2, moustache(0.06), pair(gem([0.15, 0.04, 0], 0.055))),
    ],
  },
  'goblin-maniac': {
    skin: GREEN,
    mantle: 0x8a4a1e,
    spark: 0xffe030,
    ink: [eyes(0.016, 0.05), brows(0.026, 0.018), mouth(0.105, 0.04, 0.055)],
    worn: [
      tint(
        GREEN,
        pair(spike([0.13, 0.02, 0], [0.28, 0.02, 0], [0.43, 0.19, -0.02], 0.055, 0.5)),
        spike([0, -0.01, 0.11], [0, -0.01, 0.22], [0, -0.08, 0.25], 0.032),
      ),
      tint(0xf2ecc8, teeth([0.013, 0.04, 0.068], 0.024, 0.026)),
      tint(crimson, fan(3, 36, spike([0, 0.15, 0.06], [0, 0.26, 0.08], [0, 0.36, 0.02], 0.04))),
    ],
    metal: [tint(brass, hoop([0.27, -0.04, 0.02], 0.04, 0.008))],
  },
  'vampire-caller': {
    skin: 0xdcdcf0,
    mantle: 0x7a1024,
    spark: 0xff3040,
    ink: [
      eyes(0.014, 0.03),
      brows(0.022, 0.012),
      mouth(0.06, 0.012, 0.02),
      mark([0, 0.17], 0.05, 0.06),
      place(ball(0.17, 12), { at: [0, 0.13, -0.035], scale: [1, 0.75, 0.8] }),
    ],
    worn: [tint(0xb01830, highCollar()), tint(0xffffff, teeth([0.03], 0.05))],
  },
  witch: {
    skin: 0xa9c4a0,
    mantle: 0x4d2a78,
    spark: 0xd070ff,
    ink: [eyes(0.012, 0.032), brows(0.016, 0.01), mouth(0.065, 0.024, 0.016)],
    worn: [
      hat(0x3a2260, 0xe09030, 0.38, [
        [0.145, 0.06],
        [0.07, 0.2],
        [0, 0.38],
      ]),
      tint(0xa8a8b8, hood(0, 0.16)),
      tint(0xa9c4a0, spike([0, 0.01, 0.11], [0, 0.01, 0.23], [0, -0.1, 0.23], 0.026)),
    ],
  },
  'knight-nit': {
    skin: 0x8f99aa,
    mantle: 0x28498f,
    spark: 0x90c8ff,
    ink: [eyes(0, 0.026), ...times(5, (slit) => mark([(slit - 2) * 0.034, -0.115], 0.007, 0.045))],
    worn: [tint(0x3f78e0, fan(5, 50, spike([0, 0.2, 0.04], [0, 0.42, 0.06], [0, 0.42, -0.12], 0.022, 1.2)))],
    metal: [
      tint(steel, hood(0, 0), place(lathe(dome(0.2), 14), { at: [0, 0.06, -0.01], scale: [1.18, 1, 0.95] })),
      tint(brass, spike([0, 0.24, 0.08], [0, 0.14, 0.19], [0, -0.09, 0.18], 0.018, 0.4)),
    ],
  },
  'loan-shark': {
    skin: SHARK,
    mantle: 0x46536a,
    spark: 0xe8f4ff,
    ink: [
      eyes(0.01, 0.036),
      mouth(0.118, 0.03, 0.075),
      pair(join(mark([0.125, -0.015], 0.004, 0.025), mark([0.108, -0.022], 0.004, 0.025))),
    ],
    worn: [
      tint(
        SHARK,
        hood(0, 0),
        spike([0, 0.17, 0], [0, 0.36, 0], [0.1, 0.47, -0.1], 0.1),
        spike([0, -0.02, 0.05], [0, -0.02, 0.17], [0, 0, 0.24], 0.07, 0.4),
      ),
      tint(0xffffff, teeth([0.012, 0.036, 0.06, 0.084], 0.038, 0.02)),
    ],
  },
  'rat-pickpocket': {
    skin: RAT,
    mantle: 0x55562e,
    spark: 0xff8080,
    ink: [
      eyes(0.006, 0.075),
      pair(
        join(
          ...[-0.04, 0.02].map((rise) =>
            spike([0.02, -0.07, 0.2], [0.12, -0.06, 0.2], [0.26, -0.08 + rise, 0.17], 0.004),
          ),
        ),
      ),
    ],
    worn: [
      tint(
        RAT,
        spike([0, -0.06, 0.06], [0, -0.06, 0.18], [0, -0.08, 0.29], 0.085),
        pair(hoop([0.19, 0.22, -0.02], 0.09, 0.018)),
      ),
      tint(
        0xe59aa0,
        gem([0, -0.08, 0.28], 0.024),
        pair(place(ball(0.09, 10), { at: [0.19, 0.22, -0.03], scale: [1, 1, 0.15] })),
      ),
    ],
  },
  'golem-bouncer': {
    skin: STONE,
    mantle: 0x3a3c44,
    spark: 0xff9a30,
    ink: [eyes(0, 0.034)],
    worn: [
      tint(
        STONE,
        place(block(0.38, 0.17, 0.28), { at: [0, 0.075, 0], turn: [0, 0, 3] }),
        place(block(0.35, 0.14, 0.27), { at: [0, -0.23, 0.02], turn: [0, 0, -2] }),
      ),
      tint(0x6d6f6c, pair(place(ball(0.17, 6), { at: [0.36, -0.22, -0.16] }))),
      tint(0xff9a30, place(block(0.03, 0.08, 0.01), { at: [0, 0.125, 0.145], turn: [0, 0, 20] })),
    ],
  },
  'railbird-ghost': {
    skin: 0xbfe8ee,
    mantle: 0x3f8794,
    spark: 0x70ffe8,
    ink: [eyes(-0.018, 0.062), mouth(0.028, 0, 0.085)],
    worn: [tint(0x7fd0dc, hood(0, 0.3)), hat(0x2f6672, 0x9fe6ee, 0.24, dome(0.17), 14)],
  },
  'silent-monk': {
    skin: 0xc9a07a,
    mantle: 0x9a5a1c,
    spark: 0xffc060,
    ink: [
      eyes(-0.004, 0.012),
      mouth(0.06, 0, 0.008),
      ...times(5, (stitch) => mark([(stitch - 2) * 0.022, -0.118], 0.003, 0.02)),
    ],
    worn: [tint(0x8a4c18, hood(0.12, 0.1)), tint(crimson, mark([0, 0.125], 0.012, 0.016))],
  },
  'rattlesnake-kid': {
    skin: 0xb8b060,
    mantle: 0xa5372a,
    spark: 0xd8ff40,
    ink: [
      eyes(0.02, 0.028),
      mouth(0.09, 0.02, 0.012),
      pair(join(mark([0.1, -0.04], 0.016, 0.022), mark([0.065, -0.06], 0.01, 0.015))),
    ],
    worn: [
      hat(
        0x9a6a3a,
        0x3a2214,
        0.36,
        [
          [0.15, 0.06],
          [0.125, 0.18],
          [0.06, 0.19],
          [0, 0.15],
        ],
        6,
      ),
      tint(crimson, pair(spike([0, -0.12, 0.11], [0, -0.2, 0.17], [0.03, -0.25, 0.17], 0.01))),
    ],
  },
  'tax-collector': {
    skin: 0xd8cfa8,
    mantle: 0x2c5a34,
    spark: 0xffd040,
    ink: [eyes(0.004, 0.02), brows(0.014, 0.01), mouth(0.05, -0.016, 0.01)],
    worn: [
      hat(0x1c2a20, brass, 0.22, dome(0.18), 14),
      tint(0xcfd2d6, pair(spike([0.14, 0.1, 0.02], [0.2, -0.04, 0.05], [0.11, -0.18, 0.08], 0.03, 1))),
    ],
    metal: [
      tint(
        brass,
        pair(hoop([...EYE_AT, 0.135], 0.054, 0.007)),
        fan(9, 230, place(ball(0.04, 8), { at: [0, 0.36, 0], scale: [1, 1, 0.25] })),
      ),
    ],
  },
  'pit-boss': {
    skin: 0xc98f74,
    mantle: 0x6a1a1e,
    spark: 0xff7030,
    ink: [eyes(0.012, 0.024), brows(0.022, 0.028), moustache(0.09)],
    worn: [
      hat(0x22222c, crimson, 0.26, chimney(0.3, 0.18), 8),
      tint(0x5a3018, spike([0.03, -0.13, 0.09], [0.1, -0.15, 0.18], [0.17, -0.17, 0.27], 0.017, 0.8)),
      tint(0xff6020, gem([0.16, -0.168, 0.26], 0.014)),
    ],
  },
  oracle: {
    skin: 0x8f86d8,
    mantle: 0x23307e,
    spark: 0xffffff,
    ink: [eyes(0.006, 0.014), mouth(0.035, 0.004, 0.018), mark([0, 0.135], 0.012, 0.016)],
    worn: [tint(0x2b3aa0, hood(0.05, 0.14))],
    metal: [
      tint(
        brass,
        hoop([0, 0.135, 0.115], 0.034, 0.008),
        hoop([0, 0.05, -0.1], 0.35, 0.009),
        fan(9, 220, spike([0, 0.33, -0.04], [0, 0.38, -0.04], [0, 0.45, -0.04], 0.018)),
      ),
    ],
  },
  'fool-king': {
    skin: porcelain,
    mantle: 0x8a1f6a,
    spark: 0x60ffb0,
    ink: [eyes(-0.012, 0.036), pair(mark(EYE_AT, 0.012, 0.085))],
    worn: [
      tint(
        crimson,
        mouth(0.105, 0.055, 0.032),
        gem([0, -0.045, 0.16], 0.028),
        spike([0, 0.18, -0.04], [0, 0.5, -0.04], [0.03, 0.42, 0.14], 0.08),
      ),
      tint(0x1f9a78, pair(spike([0.07, 0.17, -0.03], [0.33, 0.46, -0.03], [0.42, 0.14, 0], 0.085))),
    ],
    metal: [tint(brass, crown(7, 0.12), pair(gem([0.42, 0.12, 0], 0.032)), gem([0.03, 0.41, 0.15], 0.03))],
  },
  'mirror-dealer': {
    skin: 0xc4d4ea,
    mantle: 0x7c8aa6,
    spark: 0xa0e8ff,
    ink: [eyes(0.008, 0.026), mark([0.012, -0.03], 0.003, 0.2)],
    worn: [],
    metal: [
      tint(
        0xdce8ff,
        fan(11, 250, place(spike([0, 0.14, 0], [0, 0.3, 0], [0, 0.47, 0], 0.02, 2), { scale: [1, 1, 0.3] })),
        hoop([0, 0.02, -0.02], 0.24, 0.014),
      ),
    ],
  },
  'long-shot-countess': {
    skin: 0xf0dcd4,
    mantle: 0xa8205a,
    spark: 0xff90c8,
    ink: [eyes(0.016, 0.03, 4), mark([0.06, -0.085], 0.006, 0.006)],
    worn: [
      tint(0xe8e2ee, hood(0.06, 0.04), gem([0, 0.3, -0.06], 0.11)),
      tint(
        0xd83a80,
        eyes(0.026, 0.1),
        fan(7, 130, place(spike([0, 0.2, -0.06], [0, 0.4, -0.08], [0, 0.5, 0], 0.016, 3), { scale: [1, 1, 0.5] })),
      ),
      tint(crimson, mouth(0.034, 0.004, 0.03)),
    ],
    metal: [tint(brass, pair(gem([0.17, -0.12, 0.08], 0.02)))],
  },
};
