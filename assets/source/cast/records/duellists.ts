import { hand } from '../../../../src/cast/pose.ts';
import { times } from '../../../../src/play/lists.ts';
import { hoop, spike } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { pair, place } from '../../kit/shape.ts';
import { block, curve, lozenge, tube } from '../../kit/solids.ts';
import { type Character, type Outfit, WHITES } from '../character.ts';
import { buttons, cape, chain, disc, puffs, ruff, sash, standingCollar, stole } from '../garments.ts';
import { beard, dome, domino, ears, hair, hat, monocle, moustache, spectacles, worn } from '../headwear.ts';
import { cap, crescentHat, crossBelts, epaulettes, highCollar, medals, panel, tassels } from '../regalia.ts';
import { blob, cord, leaf, moving, on, rod } from '../wear.ts';

const { brass, crimson, porcelain, steel } = PALETTE;
const [SABLE, SNOW, CARDINAL, FLANNEL] = [0x1a1622, 0xf0eee8, 0xb81c30, 0xe4dcf0];
const MOTLEY = [0xe03040, 0xf0c030, 0x20a890] as const;

const diamonds: Outfit = MOTLEY.map((hex, colour) =>
  on.front.cloth(
    hex,
    ...times(7, (row) =>
      times(4 + (row % 2), (index) => {
        const column = index * 2 - 3 - (row % 2);
        const diamond = place(lozenge(0.05, 0.066), { at: [column * 0.054, -0.1 - row * 0.07, 0.012] });
        return (column + 3 * row + 6) % 3 === colour ? [diamond] : [];
      }),
    ).flat(2),
  ),
);

/** Bluff & Blade's duellists with a habit. */
export const DUELLISTS = {
  cadet: {
    skin: 0xf4c4a0,
    paint: { cheeks: 0xf06858 },
    coat: 0x4888e0,
    cuffs: crimson,
    build: {
      height: 0.31,
      shoulders: 0.26,
      chest: 0.25,
      waist: 0.17,
      depth: 0.16,
      neck: 0.1,
      throat: 0.048,
      sleeve: [0.065, 0.055, 0.05],
      spread: 0.42,
    },
    head: { size: [0.98, 0.9, 0.95], jaw: 0.68, cheeks: 0.06, nose: [0.04, 0.022, -0.014] },
    face: { ...WHITES, iris: 0x40a060, eye: [0.04, 0.027], roundness: 0.8, brows: 0xb04818, browWeight: 0.02 },
    hands: { color: porcelain, size: 1.05 },
    wears: [
      hair(0xd86020, 0.14),
      ears(0xf4b098, 1.7),
      cap(0x344078, 5, [0.17, 0], [0.165, 0.08], [0.21, 0.3], [0.21, 0.3], [0, 0.29]),
      cap(brass, 5, [0.207, 0.26], [0.218, 0.305]),
      on.head.leather(SABLE, blob([0, 0.175, 0.16], [0.15, 0.014, 0.09])),
      on.head.metal(brass, worn(disc([0, 0.14, 0.185], 0.06), 5)),
      on.head.metal(brass, pair(cord([0.175, 0.14, 0.04], [0.19, -0.17, 0.1], [0, -0.225, 0.12], 0.008))),
      moving('wag', [0, 0.46, 0.1], on.head.cloth(crimson, blob([-0.03, 0.55, 0.09], [0.05, 0.1, 0.05], 8, 5))),
      highCollar(crimson, 0.1, 0.06),
      epaulettes(steel, 0.085, 0.06),
      crossBelts(porcelain),
      on.front.metal(brass, disc([0, -0.27, 0.02], 0.042)),
    ],
    idle: 'restless',
    posture: {
      lean: 0.05,
      bow: -0.1,
      frown: 0.5,
      smirk: 0.4,
      right: hand('rest', [0, 0.05, 0], [0, -0.4, -0.3], 'fist'),
    },
  },
  colonel: {
    skin: 0xe09078,
    paint: { cheeks: 0xd05050 },
    coat: 0xb09860,
    cuffs: crimson,
    build: {
      height: 0.42,
      shoulders: 0.45,
      chest: 0.47,
      waist: 0.39,
      depth: 0.24,
      belly: 0.06,
      neck: 0.02,
      throat: 0.11,
      sleeve: [0.11, 0.095, 0.075],
      spread: 0.56,
    },
    head: { size: [1.02, 1, 1], jaw: 1, squareness: 2.9, nose: [0.065, 0.038, 0.008] },
    face: {
      ...WHITES,
      iris: 0x6890b8,
      eye: [0.034, 0.018],
      slant: -6,
      brows: 0xd8d4cc,
      browWeight: 0.034,
      mouthAt: -0.155,
    },
    hands: { color: 0xd8c8a0, size: 1.2, thickness: 1.15, finish: 'leather' },
    wears: [
      hat({ color: 0xe8dcc0, band: crimson, brim: 0.25, crown: dome(0.17), curl: -0.07, rake: 0 }),
      on.head.metal(
        brass,
        worn(spike([0, 0.2, 0], [0, 0.28, 0], [0, 0.37, 0], 0.034)),
        worn(disc([0, 0.11, 0.135], 0.045)),
      ),
      moustache(SNOW, 0.36, 0.03, 0.03),
      on.head.cloth(SNOW, pair(blob([0.17, -0.07, 0.04], [0.055, 0.11, 0.07], 8, 14))),
      monocle(),
      highCollar(crimson, 0.125, 0.04),
      epaulettes(brass, 0.13, 0.1),
      sash(0x9a1c2c, 0.045),
      medals([-0.24, -0.17], brass, [crimson, 0x4070d0, porcelain, 0xe08020]),
      buttons(0x503818, 3, -0.3, 0.09, 0.018),
    ],
    idle: 'ticking',
    posture: { lean: -0.05, frown: 0.2, skew: 0.5, smile: -0.3 },
  },
  harlequin: {
    skin: 0xf4ece4,
    coat: 0x24202c,
    sleeves: MOTLEY[2],
    cuffs: porcelain,
    build: {
      height: 0.35,
      shoulders: 0.27,
      chest: 0.27,
      waist: 0.22,
      depth: 0.16,
      neck: 0.11,
      throat: 0.048,
      sleeve: [0.06, 0.05, 0.045],
    },
    head: { size: [0.95, 0.98, 0.95], jaw: 0.5, nose: [0, 0, 0] },
    face: { iris: 0x70ffd8, liner: 0xe8c050, slant: 14, brows: 0xa02030, lips: 0xd02038, mouth: 0.072, gape: 0.012 },
    hands: { color: porcelain, length: 1.3, thickness: 0.8 },
    wears: [
      on.face.leather(SABLE, domino),
      // The nose of someone who has told a great many.
      on.head.leather(crimson, spike([0, -0.03, 0.14], [0.04, -0.03, 0.3], [0.26, 0.07, 0.38], 0.024, 0.2)),
      hair(SABLE, 0.16),
      on.head.cloth(0x8a38b0, crescentHat(0.48, 0.26)),
      on.head.metal(brass, pair(blob([0.48, 0.4, 0], 0.04, 6))),
      on.head.cloth(MOTLEY[1], place(lozenge(0.04, 0.06), { at: [0, 0.235, 0.145], turn: [-30, 0, 0] })),
      ruff(porcelain, 0.27),
      puffs(MOTLEY[0], MOTLEY[1], 0.095),
      diamonds,
    ],
    idle: 'swaying',
    posture: {
      roll: 0.13,
      tilt: -0.3,
      smile: 0.6,
      smirk: 0.6,
      right: hand('table', [0.6, 0.32, -1.05], [-0.4, 0.7, -2.6], [0.3, 0, 0.2, 0.5]),
    },
  },
  inquisitor: {
    skin: 0xe0d0ac,
    paint: { eyes: 0x5a4850, cheeks: 0x988870 },
    coat: 0x38303e,
    cuffs: CARDINAL,
    build: {
      height: 0.47,
      shoulders: 0.29,
      chest: 0.27,
      waist: 0.31,
      neck: 0.04,
      stoop: 0.11,
      throat: 0.05,
      sleeve: [0.07, 0.075, 0.09],
    },
    head: { size: [0.84, 1.08, 1], jaw: 0.5, nose: [0.1, 0.022, 0.035] },
    face: {
      ...WHITES,
      iris: 0xe0b020,
      eye: [0.036, 0.016],
      slant: 10,
      browWeight: 0.022,
      mouth: 0.04,
      mouthAt: -0.135,
    },
    hands: { color: CARDINAL, length: 1.4, thickness: 0.75, finish: 'leather' },
    wears: [
      hat({ color: CARDINAL, band: brass, brim: 0.5, crown: dome(0.06), rake: 0 }),
      on.head.cloth(brass, pair(rod([0.46, 0.16, 0.04], [0.46, 0.02, 0.06], 0.006, 4))),
      moving('wag', [0, 0.16, 0], on.head.cloth(0xf0b848, pair(tassels([0.46, 0.03, 0.06])))),
      hair(0x50505a, 0.19),
      beard(0x50505a, 0.14, 0.03),
      on.chest.cloth(porcelain, standingCollar(0.2, 0.08)),
      cape(CARDINAL, 0.19, 0.02),
      on.front.unlit(0xe0c070, place(lozenge(0.1, 0.052), { at: [0, -0.29, 0.04] })),
      on.front.unlit(SABLE, disc([0, -0.29, 0.046], 0.032)),
    ],
    idle: 'poised',
    posture: {
      lean: 0.04,
      turn: 0.16,
      look: -0.5,
      eyes: -0.2,
      skew: 0.9,
      frown: 0.4,
      smile: -0.4,
      right: hand('table', [0.4, 0.14, -0.98], [-0.1, -0.3, -0.6], 'point'),
    },
  },
  miser: {
    skin: 0xf0ccac,
    paint: { eyes: 0x8a7868, chin: 0xb0a898 },
    coat: 0x8a4878,
    cuffs: 0x4a4438,
    build: {
      height: 0.34,
      shoulders: 0.27,
      chest: 0.24,
      waist: 0.22,
      neck: -0.02,
      stoop: 0.14,
      throat: 0.042,
      sleeve: [0.065, 0.048, 0.04],
      spread: 0.38,
    },
    head: { size: [0.95, 0.98, 1], jaw: 0.48, crown: 1.05, nose: [0.11, 0.028, 0.04] },
    face: {
      ...WHITES,
      iris: 0xc8b040,
      eye: [0.032, 0.02],
      brows: 0xc8c8c0,
      browWeight: 0.026,
      mouthAt: -0.14,
      teeth: [1, 0.02],
    },
    hands: { length: 1.45, thickness: 0.68, claws: 0xc8b878, finish: 'leather' },
    wears: [
      cap(0x8088b0, -6, [0.175, -0.02], [0.185, 0.02], [0.165, 0.05]),
      on.head.cloth(
        FLANNEL,
        tube(
          curve([0, 0.16, -0.01], [0.12, 0.52, -0.04], [0.37, 0.1, 0.08], 8),
          (along) => 0.16 * (1.08 - along) ** 1.3,
          8,
        ),
      ),
      moving('wag', [0.37, 0.12, 0.08], on.head.cloth(0x8088b0, blob([0.38, 0.06, 0.09], 0.045, 6))),
      on.head.cloth(0xd8d8d4, pair(leaf([0.14, 0.1, 0.04], [0.22, 0.02, 0.06], [0.22, -0.16, 0.06], 0.04, 6, 0.5))),
      spectacles(steel, 0.046),
      stole(0x584458, 0.06, 0.08),
      // His strongbox, which he will not put down.
      on.chest.leather(0x7a4624, place(block(1.2, 0.46, 0.16), { at: [0, -0.24, -0.2] })),
      on.chest.metal(
        steel,
        pair(place(block(0.08, 0.475, 0.18), { at: [0.47, -0.24, -0.2] })),
        panel([0, 0.1, -0.112], 0.6, 0.012),
      ),
      on.chest.metal(
        brass,
        ...[-0.5, -0.36, -0.43].map((x, coin) => disc([x, 0.24 + 0.02 * coin, -0.2 - 0.01 * coin], 0.055)),
      ),
      chain(steel, 0.16, 0.17, 0.013),
      on.front.metal(brass, hoop([0, -0.24, 0.04], 0.04, 0.011, 8)),
      on.front.cloth(0xf0c050, panel([0, -0.31, 0.055], 0.062, 0.055)),
      on.front.unlit(SABLE, place(lozenge(0.014, 0.03), { at: [0, -0.31, 0.062] })),
    ],
    idle: 'pecking',
    posture: {
      shrug: 0.04,
      smile: -0.5,
      skew: -0.5,
      right: hand('rest', [-0.1, 0.1, 0.05], [-0.2, -0.6, 0], [0.3, 0.4, 0.45, 0.5]),
    },
  },
} satisfies Record<string, Character>;
