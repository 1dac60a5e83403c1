import { bothHands, hand } from '../../../../src/cast/pose.ts';
import { times } from '../../../../src/play/lists.ts';
import type { Triple } from '../../../../src/stage/light-rig.ts';
import { bothSides, crown, hoop, spike } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { join, paint, pair, place, type Shape } from '../../kit/shape.ts';
import { lathe, lozenge, polygon } from '../../kit/solids.ts';
import { type Character, type Outfit, WHITES } from '../character.ts';
import {
  beads,
  bib,
  bowTie,
  buttons,
  chain,
  cloak,
  disc,
  eveningDress,
  lapels,
  necktie,
  peaks,
  pinstripes,
  puffs,
  ruff,
  standingCollar,
  stole,
} from '../garments.ts';
import { chimney, dome, ears, fan, hair, hat, hood, horns, rays, spectacles, worn } from '../headwear.ts';
import { blob, glow, leaf, moving, on, rod, strip } from '../wear.ts';
import { FISTS, FOLDED, holding } from './postures.ts';

const { brass, crimson, porcelain, steel } = PALETTE;
/** Behind the head, but in front of the wings of the chair. */
const BEHIND: Triple = [0, -0.02, -0.13];
const HEAD: Triple = [0, 0, 0];

/** The second phase: a light behind the body, in which stand whatever is given. */
const aura = (hex: number, ...outfit: Outfit[]): Outfit =>
  moving('roused', BEHIND, glow('chest', hex, [0, 0.15, -0.15], 0.9, 0.75), outfit);

/** Copies on an arc behind the shoulders, each drawn upright about the origin. */
const arch = (count: number, degrees: number, radius: number, shape: Shape): Shape =>
  place(
    fan(count, degrees, () => place(shape, { at: [0, radius, 0] })),
    { at: BEHIND },
  );

const sheet = (halfWidth: number, halfHeight: number, z = 0): Shape =>
  strip(
    [
      [-halfHeight, -halfWidth, halfWidth],
      [halfHeight, -halfWidth, halfWidth],
    ],
    z,
    1,
  );
const flame = paint(leaf([0, -0.16, 0], [0.08, 0.02, 0], [0, 0.24, 0], 0.06, 8), ([, y]) => [
  1,
  0.55 - 2 * y,
  0.1,
  0.3,
]);
const key = join(
  hoop([0, 0.08, 0], 0.04, 0.011),
  rod([0, 0.04, 0], [0, -0.12, 0], 0.011, 4),
  rod([0, -0.1, 0], [0.05, -0.1, 0], 0.016, 4),
);
const heart = polygon([
  [0, -1],
  [0.9, 0.1],
  [0.95, 0.6],
  [0.55, 0.92],
  [0.2, 0.8],
  [0, 0.5],
  [-0.2, 0.8],
  [-0.55, 0.92],
  [-0.95, 0.6],
  [-0.9, 0.1],
]);
const coffin = polygon([
  [-0.3, -0.6],
  [0.3, -0.6],
  [0.62, 0.22],
  [0.36, 0.68],
  [-0.36, 0.68],
  [-0.62, 0.22],
]);

/** PokerRogue's bosses, by act. */
export const BOSSES = {
  'tax-collector': {
    skin: 0xd8cca0,
    paint: { eyes: 0x8a7a60 },
    coat: 0x2f6a3c,
    cuffs: 0x1c2a20,
    build: {
      height: 0.5,
      shoulders: 0.35,
      chest: 0.28,
      waist: 0.24,
      neck: -0.03,
      stoop: 0.2,
      throat: 0.045,
      sleeve: [0.085, 0.06, 0.05],
    },
    head: { size: [0.92, 1.08, 1], jaw: 0.5, nose: [0.12, 0.022, 0.03] },
    face: { ...WHITES, iris: 0xc8a020, eye: [0.036, 0.018], brows: 0x70706a, browWeight: 0.022, mouthAt: -0.135 },
    hands: { size: 1.2, length: 1.45, thickness: 0.72, finish: 'leather' },
    wears: [
      moving('shed', HEAD, hat({ color: 0x34543c, band: brass, brim: 0.23, crown: dome(0.15), curl: 0.04 })),
      on.head.cloth(0xcfd2d6, pair(leaf([0.14, 0.1, 0.04], [0.26, -0.02, 0.06], [0.2, -0.2, 0.08], 0.05, 6, 0.4))),
      spectacles(),
      peaks(0x2f6a3c, 0.01, 0.11),
      buttons(0xc8a050, 4, -0.2, 0.1, 0.02),
      chain(brass, 0.22, 0.3, 0.014),
      on.left.cloth(
        0xc8b078,
        blob([-0.22, -0.03, 0.11], [0.15, 0.13, 0.12]),
        blob([0.07, -0.03, 0.11], [0.04, 0.06, 0.05], 6),
      ),
      on.left.metal(brass, disc([-0.22, -0.03, 0.23], 0.055)),
      aura(0xd8b020, on.chest.unlit(0xe8c050, arch(9, 160, 0.58, disc(HEAD, 0.06)))),
    ],
    idle: 'pecking',
    posture: { smile: -0.4, shrug: 0.03, ...holding(0.58, 0.42) },
  },
  'pit-boss': {
    skin: 0xcc8a6c,
    paint: { chin: 0x8a6a64 },
    coat: 0x8a2228,
    cuffs: porcelain,
    build: {
      height: 0.46,
      shoulders: 0.55,
      chest: 0.52,
      waist: 0.42,
      depth: 0.25,
      belly: 0.05,
      neck: -0.03,
      stoop: 0.06,
      throat: 0.15,
      sleeve: [0.15, 0.125, 0.09],
      spread: 0.62,
    },
    head: { size: [1.08, 0.95, 1.05], jaw: 1.18, crown: 0.82, squareness: 3, nose: [0.05, 0.04, 0] },
    face: { ...WHITES, iris: 0xd06020, eye: [0.034, 0.016], browWeight: 0.034, mouth: 0.07 },
    hands: { size: 1.45, length: 0.8, thickness: 1.3, finish: 'leather' },
    wears: [
      moving(
        'shed',
        HEAD,
        hat({
          color: 0x484858,
          band: crimson,
          brim: 0.28,
          crown: [
            [0.15, 0.06],
            [0.13, 0.16],
            [0.05, 0.17],
            [0, 0.14],
          ],
          curl: 0.03,
          rake: -9,
        }),
      ),
      moving('roused', HEAD, horns(0xf0e0c0, [0.3, 0.38, 0.05], 0.06)),
      ears(0xcc8a6c, 1.2),
      on.jaw.leather(0x6a3818, rod([0.045, -0.115, 0.17], [0.2, -0.14, 0.3], 0.02)),
      on.jaw.unlit(0xff7020, blob([0.203, -0.14, 0.303], 0.021, 5)),
      pinstripes(0xc87060),
      bib(0x22222c),
      necktie(0xe8c050),
      lapels(0x5a1418, 0.13),
      aura(0xff4018, { spot: 'chest', finish: 'glow', shape: arch(7, 110, 0.4, flame) }),
    ],
    idle: 'heavy',
    posture: { ...FISTS, frown: 0.5, smile: -0.3 },
  },
  landlady: {
    skin: 0xe8b8a0,
    paint: { cheeks: 0xe06868 },
    coat: 0xc8688a,
    cuffs: porcelain,
    build: {
      height: 0.37,
      shoulders: 0.41,
      chest: 0.48,
      waist: 0.44,
      depth: 0.25,
      belly: 0.04,
      neck: 0.02,
      throat: 0.11,
      sleeve: [0.12, 0.115, 0.075],
      spread: 0.55,
    },
    head: { size: [1.1, 0.98, 1], jaw: 1, cheeks: 0.12, nose: [0.055, 0.03, 0] },
    face: { ...WHITES, iris: 0x507090, eye: [0.036, 0.019], lips: 0xb01830, mouth: 0.046, browWeight: 0.012 },
    hands: { size: 1.15, length: 0.85, thickness: 1.25, finish: 'leather' },
    wears: [
      hair(0xa85838, 0.15, 0, 1.1),
      on.head.leather(0xa85838, blob([0, 0.33, -0.04], [0.12, 0.11, 0.11])),
      on.head.cloth(
        0x70c8d8,
        fan(5, 140, () => rod([-0.04, 0.255, 0.07], [0.04, 0.255, 0.07], 0.042)),
      ),
      on.front.cloth(
        0xf0e8dc,
        strip(
          [
            [-0.5, -0.26, 0.26],
            [-0.18, -0.16, 0.16],
          ],
          0.004,
          6,
        ),
        pair(
          strip(
            [
              [-0.18, 0.11, 0.16],
              [-0.02, 0.16, 0.21],
            ],
            0.004,
            1,
          ),
        ),
      ),
      puffs(0xc8688a, 0xe090a8, 0.15),
      beads(0xf0e8f0, 0.02, 0.12, 0.11, 9),
      on.left.leather(
        0xd8a868,
        rod([-0.12, -0.03, 0.11], [0.5, -0.03, 0.11], 0.018),
        rod([0.1, -0.03, 0.11], [0.42, -0.03, 0.11], 0.052, 8),
      ),
      aura(0xe84070, on.chest.unlit(0xe0b860, arch(7, 170, 0.52, key))),
    ],
    idle: 'rocking',
    posture: { ...holding(0.66, 0.2), smile: -0.6, skew: 0.7 },
  },
  twins: {
    skin: 0xe8d0b8,
    paint: { cheeks: 0xe89080 },
    coat: 0x3a68a8,
    cuffs: porcelain,
    hasTwoHeads: true,
    build: { height: 0.4, shoulders: 0.5, chest: 0.46, waist: 0.38, neck: 0.08, throat: 0.055, spread: 0.56 },
    head: { size: [0.9, 0.92, 0.92] },
    face: { ...WHITES, iris: 0x40a0a0, eye: [0.04, 0.024], roundness: 0.6, slant: 0 },
    hands: { color: porcelain },
    wears: [
      hair(0xc86a28, 0.13, -0.04),
      moving('shed', HEAD, hat({ color: 0xe8cc80, band: crimson, brim: 0.225, crown: chimney(0.11, 0.155), rake: 0 })),
      moving('roused', HEAD, horns(crimson, [0.13, 0.38, 0.04], 0.045)),
      ears(0xe8d0b8, 1.2),
      on.front.cloth(
        0xe0b040,
        strip(
          [
            [-0.5, 0, 0.28],
            [-0.08, 0, 0.36],
            [-0.02, 0, 0.22],
          ],
          0,
          5,
        ),
      ),
      on.front.cloth(
        porcelain,
        pair(
          strip(
            [
              [-0.34, 0.11, 0.11],
              [-0.02, 0.04, 0.19],
            ],
            0.01,
          ),
        ),
      ),
      on.front.cloth(
        crimson,
        pair(
          place(
            pair(
              polygon([
                [0, 0],
                [0.06, -0.035],
                [0.06, 0.035],
              ]),
            ),
            { at: [0.115, -0.07, 0.035] },
          ),
        ),
      ),
      buttons(0xd8d0b8, 3, -0.25),
      aura(0x8050ff),
    ],
    idle: 'swaying',
    posture: { smile: 0.6, frown: 0.25 },
  },
  oracle: {
    skin: 0x9890e0,
    paint: { eyes: 0x40389a },
    coat: 0x2c3ca0,
    cuffs: brass,
    build: {
      height: 0.37,
      shoulders: 0.28,
      chest: 0.26,
      waist: 0.3,
      neck: 0.08,
      throat: 0.05,
      sleeve: [0.07, 0.085, 0.12],
    },
    head: { size: [0.9, 1, 0.95], jaw: 0.55, finish: 'lacquer', nose: [0.04, 0.018, 0] },
    face: {
      whites: 0xd8e0ff,
      iris: 0xffffff,
      liner: 0x181450,
      eye: [0.042, 0.015],
      lips: 0x302878,
      mouth: 0.034,
      brows: 0xd8c080,
      browWeight: 0.01,
    },
    hands: { size: 1, length: 1.35, thickness: 0.75, claws: brass, finish: 'lacquer' },
    wears: [
      on.head.cloth(0x3444b8, hood(0.06, 0.16, 0.3)),
      on.head.metal(brass, pair(spike([0, 0.24, 0.06], [0.3, 0.22, 0.04], [0.19, 0.44, 0], 0.042, 0.3))),
      on.face.unlit(0xd8c080, place(lozenge(0.03, 0.012), { at: [0, 0.14, 0.004] })),
      moving(
        'roused',
        [0, 0.14, 0.15],
        on.head.unlit(0xffffff, blob([0, 0.14, 0.15], [0.05, 0.032, 0.02])),
        on.head.unlit(0x2030c0, blob([0, 0.14, 0.168], [0.02, 0.026, 0.01], 6)),
      ),
      on.head.unlit(0xe0e8ff, blob([0, 0.35, 0.04], 0.055)),
      glow('head', 0x90a0ff, [0, 0.35, 0.11], 0.25),
      chain(brass, 0.15, 0.2),
      on.front.unlit(
        0xc8d0f0,
        ...[-0.17, -0.06, 0.08, 0.18].map((x, star) =>
          place(lozenge(0.014, 0.024), { at: [x, -0.3 - 0.07 * (star % 2), 0.005] }),
        ),
      ),
      aura(
        0x5060ff,
        on.chest.unlit(0xe0e8ff, arch(6, 150, 0.7, lozenge(0.11, 0.05))),
        on.chest.unlit(0x2030c0, arch(6, 150, 0.7, disc([0, 0, 0.004], 0.038))),
      ),
    ],
    idle: 'floating',
    posture: bothHands(hand('table', [0.62, 0.26, -1], [-0.3, 0.5, -2.8], [0.7, 0.6, 0.1, 0])),
  },
  'fool-king': {
    skin: porcelain,
    paint: { cheeks: 0xe84050 },
    coat: 0x9a2478,
    sleeves: 0x1f9a78,
    cuffs: porcelain,
    build: {
      height: 0.33,
      shoulders: 0.33,
      chest: 0.33,
      waist: 0.38,
      belly: 0.08,
      neck: 0.09,
      sleeve: [0.07, 0.055, 0.06],
      spread: 0.58,
    },
    head: { jaw: 0.55, finish: 'lacquer' },
    face: { iris: 0x60ffb0, eye: [0.04, 0.028], roundness: 0.7, slant: -8, lips: 0xc01830, mouth: 0.085, gape: 0.014 },
    hands: { color: porcelain, length: 1.15 },
    wears: [
      on.head.metal(brass, crown(7, 0.13)),
      moving(
        'wag',
        [0, 0.17, 0],
        on.head.cloth(0x1f9a78, pair(spike([0.06, 0.17, -0.03], [0.36, 0.52, -0.03], [0.46, 0.14, 0], 0.09))),
        on.head.cloth(0xc02890, spike([0, 0.18, -0.05], [-0.02, 0.58, -0.08], [0.08, 0.44, 0.14], 0.085)),
        on.head.metal(brass, pair(blob([0.46, 0.11, 0], 0.038)), blob([0.085, 0.42, 0.16], 0.035)),
      ),
      on.head.leather(crimson, blob([0, -0.04, 0.21], 0.032)),
      on.face.unlit(0x203878, pair(place(lozenge(0.012, 0.04), { at: [0.075, -0.035, 0] }))),
      ruff(0xf0d870, 0.31),
      cloak(0xb01830, 0.62),
      on.front.cloth(0xf0d870, ...[-0.14, 0, 0.14].map((x) => place(lozenge(0.06, 0.1), { at: [x, -0.3, 0.012] }))),
      aura(0x30e090, on.chest.unlit(0xe040a0, arch(8, 170, 0.76, lozenge(0.06, 0.11)))),
    ],
    idle: 'restless',
    posture: { smile: 0.7, roll: -0.13, tilt: 0.26, left: hand('table', [0.66, 0.3, -1.02], [-0.5, 0.6, -2.4]) },
  },
  censor: {
    skin: 0xd8d8d0,
    coat: 0x787c8a,
    cuffs: 0x18181e,
    build: {
      height: 0.43,
      shoulders: 0.44,
      chest: 0.36,
      waist: 0.34,
      neck: 0.07,
      throat: 0.09,
      sleeve: [0.09, 0.08, 0.07],
    },
    head: { size: [0.92, 1, 0.95], jaw: 0.95, squareness: 4.5, nose: [0.04, 0.02, 0] },
    face: {
      iris: 0xff4040,
      liner: 0x902020,
      eye: [0.036, 0.014],
      slant: 0,
      roundness: 1,
      browWeight: 0.02,
      mouth: 0.056,
    },
    hands: { color: 0x8a2028, finish: 'leather' },
    wears: [
      on.face.unlit(
        0x07080d,
        strip(
          [
            [-0.012, -0.16, 0.16],
            [0.052, -0.16, 0.16],
          ],
          0.002,
          16,
        ),
      ),
      on.head.cloth(
        0x585c68,
        worn(
          lathe(
            [
              [0.19, -0.01],
              [0.185, 0.06],
              [0.28, 0.15],
              [0.28, 0.15],
              [0, 0.13],
            ],
            12,
          ),
        ),
        blob([0, 0.175, 0.17], [0.16, 0.012, 0.1]),
      ),
      on.head.cloth(
        crimson,
        worn(
          lathe(
            [
              [0.197, 0],
              [0.194, 0.05],
            ],
            12,
          ),
        ),
      ),
      on.chest.cloth(0x30303a, rod([0, -0.02, 0.03], [0, 0.1, 0.05], 0.11, 10)),
      peaks(crimson, 0.05, 0.01),
      on.front.unlit(
        0x07080d,
        ...[0.2, 0.12, 0.22, 0.08].map((end, line) =>
          strip(
            [
              [-0.17 - line * 0.07, -0.2, end],
              [-0.13 - line * 0.07, -0.2, end],
            ],
            0.004,
            5,
          ),
        ),
      ),
      on.left.metal(
        steel,
        spike([0, -0.03, 0.11], [0.2, -0.02, 0.11], [0.5, 0.06, 0.11], 0.026, 0.5),
        spike([0, -0.03, 0.12], [0.2, -0.05, 0.12], [0.5, -0.14, 0.12], 0.026, 0.5),
      ),
      aura(
        0xe02020,
        on.chest.unlit(
          0x07080d,
          ...times(5, (bar) =>
            place(sheet(0.62 - 0.1 * (bar % 3), 0.035), {
              at: [0.08 * (-1) ** bar, 0.02 + bar * 0.11, -0.13],
              turn: [0, 0, 4 * (-1) ** bar],
            }),
          ),
        ),
      ),
    ],
    idle: 'ticking',
    posture: { ...holding(0.6, 0.2), smile: -0.3 },
  },
  'red-duchess': {
    skin: 0xf4e4e0,
    paint: { cheeks: 0xe85868 },
    coat: 0xc81c34,
    cuffs: porcelain,
    build: {
      height: 0.38,
      shoulders: 0.3,
      chest: 0.29,
      waist: 0.14,
      neck: 0.11,
      throat: 0.048,
      sleeve: [0.07, 0.052, 0.045],
    },
    head: { size: [0.98, 0.98, 0.95], jaw: 0.52, nose: [0.045, 0.017, -0.008] },
    face: { ...WHITES, iris: 0xb02030, slant: 12, lips: 0xb01028, mouth: 0.03, gape: 0.006, browWeight: 0.01 },
    hands: { size: 0.98, length: 1.25, thickness: 0.75, claws: crimson, finish: 'leather' },
    wears: [
      hair(0xc02820, 0.16, 0.05),
      moving('shed', HEAD, on.head.leather(0xc02820, pair(blob([0.13, 0.22, -0.03], [0.14, 0.17, 0.13], 14, -30)))),
      moving(
        'roused',
        HEAD,
        on.head.leather(
          0x22202c,
          pair(blob([0.13, 0.17, -0.03], [0.15, 0.14, 0.14], 14)),
          spike([0, 0.18, -0.03], [0, 0.35, -0.03], [0, 0.48, -0.03], 0.2),
        ),
      ),
      on.head.metal(brass, place(crown(5, 0.14), { at: [0, 0.16, 0.12], scale: 0.5 })),
      moving('shed', BEHIND, on.chest.cloth(0xf8f0e8, standingCollar(0.62, 0.36, 0.12))),
      puffs(0xc81c34, 0x701020, 0.16),
      bib(0xf8f0e8, 0.44, 0.13),
      on.front.unlit(0xb01028, place(heart, { at: [0, -0.17, 0.02], scale: 0.055 })),
      aura(0xff2040, on.chest.cloth(0x22202c, standingCollar(0.8, 0.46, 0.4))),
    ],
    idle: 'poised',
    posture: { ...FOLDED, bow: -0.1, eyes: -0.3, brows: 0.5 },
  },
  'mirror-dealer': {
    skin: 0xd4e4fa,
    coat: 0xa8b8d8,
    fabric: 'metal',
    cuffs: porcelain,
    build: {
      height: 0.4,
      shoulders: 0.38,
      chest: 0.3,
      waist: 0.17,
      neck: 0.08,
      throat: 0.04,
      sleeve: [0.075, 0.055, 0.045],
    },
    head: { size: [0.92, 1.08, 0.85], jaw: 0.6, squareness: 2.1, finish: 'metal', nose: [0.03, 0.016, 0] },
    face: { iris: 0xa0e8ff, liner: 0xd0e8ff, brows: 0xd0e8ff, browWeight: 0.011, lips: 0xa0b8d8, mouth: 0.044 },
    hands: { color: porcelain, length: 1.25, thickness: 0.85 },
    wears: [
      moving(
        'shed',
        HEAD,
        on.head.metal(
          brass,
          place(hoop([0, 0.02, -0.06], 0.3, 0.026, 32), { scale: [1, 1.12, 1] }),
          leaf([0, 0.33, -0.04], [0, 0.4, -0.04], [0, 0.47, -0.04], 0.06),
        ),
        on.head.unlit(0x6888b0, blob([0, 0.02, -0.08], [0.3, 0.335, 0.01], 16)),
      ),
      moving('roused', HEAD, on.head.unlit(0xb8d8f8, rays(11, 230, 0.52, 0.05))),
      moving(
        'roused',
        [0, 0, 0],
        on.face.unlit(
          0x07080d,
          place(lozenge(0.005, 0.11), { at: [0.02, 0.07, 0.008], turn: [0, 0, -20] }),
          place(lozenge(0.005, 0.07), { at: [-0.06, -0.06, 0.008], turn: [0, 0, -50] }),
        ),
      ),
      on.shoulders.metal(
        0xdce8ff,
        ...times(3, (shard) =>
          leaf(
            [-0.02, 0, 0.04],
            [0.04 + shard * 0.04, 0.1 - shard * 0.03, 0.04],
            [0.06 + shard * 0.11, 0.3 - shard * 0.09, 0.02],
            0.05,
            2,
          ),
        ),
      ),
      bib(0x1c2030),
      lapels(0xdce8ff),
      bowTie(porcelain),
      aura(0x60c0ff),
    ],
    idle: 'poised',
    posture: bothHands(hand('table', [0.46, 0.27, -0.9], [-1.25, 0, 0], 'flat')),
  },
  'long-shot-countess': {
    skin: 0xf0dcd4,
    paint: { eyes: 0xd83a80 },
    coat: 0xb82464,
    sleeves: 0xf0dcd4,
    cuffs: 0xf8e8f0,
    build: {
      height: 0.34,
      shoulders: 0.27,
      chest: 0.25,
      waist: 0.16,
      neck: 0.12,
      throat: 0.042,
      sleeve: [0.055, 0.042, 0.036],
    },
    head: { size: [0.85, 0.92, 0.9], jaw: 0.52, nose: [0.05, 0.016, -0.006] },
    face: { iris: 0xff90c8, slant: 16, liner: 0xc8a050, lips: 0xc01848, mouth: 0.034, gape: 0.006, browWeight: 0.01 },
    hands: { color: 0xf8e8f0, size: 0.92, length: 1.3, thickness: 0.72 },
    wears: [
      hair(0xe8e2ee, 0.15, 0.02, 1.12),
      on.head.leather(
        0xe8e2ee,
        blob([0, 0.33, -0.05], [0.16, 0.17, 0.14], 14),
        pair(join(blob([0.2, 0.02, 0], 0.055), blob([0.19, -0.08, 0], 0.048))),
      ),
      moving(
        'wag',
        [0.08, 0.3, 0.05],
        on.head.cloth(
          0xf04898,
          ...times(3, (quill) =>
            leaf(
              [0.08, 0.28, 0.08],
              [0.16 + quill * 0.08, 0.52 - quill * 0.09, 0.06],
              [0.36 + quill * 0.06, 0.42 - quill * 0.15, 0],
              0.055,
              8,
              0.3,
            ),
          ),
        ),
      ),
      stole(0xf8d8e8, 0.085),
      on.left.metal(
        brass,
        rod([0, -0.03, 0.1], [0.2, -0.03, 0.1], 0.008),
        rod([0.22, -0.03, 0.02], [0.22, -0.03, 0.2], 0.032),
        rod([0.22, -0.1, 0.02], [0.22, -0.1, 0.2], 0.032),
      ),
      aura(
        0xff50a0,
        on.chest.cloth(0xf04898, arch(11, 200, 0.25, leaf(HEAD, [0, 0.3, 0], [0, 0.62, 0], 0.1, 6, 0.25))),
        on.chest.unlit(0x40d0c0, arch(11, 200, 0.68, disc([0, 0, 0.01], 0.04))),
      ),
    ],
    idle: 'swaying',
    posture: { ...holding(0.42, 0.42), twist: -0.15, turn: 0.15, bow: -0.08, smirk: 0.7, eyes: -0.2 },
  },
  auditor: {
    skin: 0xb8a484,
    paint: { eyes: 0xf0e8d8, chin: 0xe0d4b8 },
    coat: 0x56506a,
    sleeves: 0xb8a484,
    cuffs: 0x22222c,
    build: {
      height: 0.38,
      shoulders: 0.33,
      chest: 0.38,
      waist: 0.34,
      depth: 0.22,
      neck: 0,
      throat: 0.14,
      sleeve: [0.085, 0.07, 0.06],
    },
    head: { size: [1.42, 1.02, 1.1], jaw: 0.85, squareness: 2.8, finish: 'cloth', nose: [0, 0, 0] },
    face: {
      whites: 0xe09820,
      iris: 0xf0c040,
      pupil: 0.75,
      liner: 0x2a2018,
      eye: [0.062, 0.058],
      eyeAt: [0.068, 0.012],
      roundness: 1,
      slant: 0,
      brows: 0x3a2c1c,
      browWeight: 0.028,
      mouth: 0.036,
      mouthAt: -0.135,
    },
    hands: { color: 0xd8b050, length: 1.15, thickness: 0.85, claws: 0x22222c, finish: 'leather' },
    wears: [
      on.head.leather(0xe0a838, spike([0, -0.02, 0.15], [0, -0.02, 0.25], [0, -0.12, 0.22], 0.026)),
      moving(
        'wag',
        [0, 0.1, 0],
        on.head.cloth(0x8a7454, pair(leaf([0.06, 0.14, 0.06], [0.13, 0.25, 0.04], [0.21, 0.4, 0], 0.05, 6, 0.3))),
      ),
      bib(porcelain),
      necktie(0x2a8a60),
      lapels(0x3c3850, 0.07),
      hair(0x8a7454, 0.19, 0.11),
      puffs(0x8a7454, 0xb8a484, 0.13),
      on.left.cloth(
        0xf0f0f0,
        bothSides(leaf([-0.08, -0.03, 0.11], [0.2, -0.03, 0.11], [0.45, 0.08, 0.11], 0.01, 4)),
        place(bothSides(leaf(HEAD, [0.2, 0, 0], [0.42, 0.08, 0], 0.055, 8, 0.3)), { at: [0.05, -0.03, 0.11] }),
      ),
      aura(0x40e0a0, on.chest.unlit(0xd8d0b0, arch(7, 150, 0.66, place(sheet(0.065, 0.09), { turn: [0, 0, 14] })))),
    ],
    idle: 'pecking',
    posture: { ...holding(0.52, 0.14), eyes: -0.15, frown: 0.2 },
  },
  undertaker: {
    skin: 0xd8d8c8,
    paint: { eyes: 0x30303a, cheeks: 0x70707a },
    coat: 0x423f52,
    cuffs: porcelain,
    build: {
      height: 0.42,
      shoulders: 0.37,
      chest: 0.26,
      waist: 0.2,
      depth: 0.15,
      neck: 0.02,
      stoop: 0.12,
      throat: 0.04,
      sleeve: [0.07, 0.05, 0.045],
      spread: 0.4,
    },
    head: { size: [0.82, 1.08, 0.95], jaw: 0.68, cheeks: -0.14, nose: [0, 0, 0] },
    face: {
      iris: 0xb0ffd8,
      eye: [0.038, 0.034],
      roundness: 1,
      slant: -8,
      brows: 0x50505a,
      mouth: 0.062,
      mouthAt: -0.125,
      gape: 0.022,
      teeth: [7, 0.02],
    },
    hands: { size: 1.15, length: 1.55, thickness: 0.6, finish: 'leather' },
    wears: [
      hat({ color: 0x504e60, band: 0x6a4890, brim: 0.25, crown: chimney(0.25, 0.19), curl: 0.02, rake: 0 }),
      moving(
        'wag',
        [0, 0.2, -0.1],
        on.head.cloth(0x6a4890, pair(leaf([0.12, 0.2, -0.1], [0.34, 0.05, -0.1], [0.3, -0.3, -0.1], 0.05))),
      ),
      on.face.unlit(0x07080d, pair(place(lozenge(0.01, 0.024), { at: [0.011, -0.048, 0.003], turn: [0, 0, 14] }))),
      peaks(0x423f52, 0.07, 0.05),
      eveningDress(0x22212c, 0x6a4890),
      on.front.cloth(
        0xe8c840,
        pair(
          strip(
            [
              [-0.5, 0.15, 0.18],
              [-0.01, 0.11, 0.14],
            ],
            0.03,
            1,
          ),
        ),
      ),
      aura(
        0x50e0a0,
        on.chest.unlit(0x8a6a38, place(coffin, { at: [0, -0.04, -0.2], scale: 1.06 })),
        on.chest.unlit(0x381830, place(coffin, { at: [0, -0.04, -0.19] })),
      ),
    ],
    idle: 'rocking',
    posture: { ...FOLDED, tilt: 0.12, shrug: 0.03 },
  },
} satisfies Record<string, Character>;
