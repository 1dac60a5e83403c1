import { hand } from '../../../../src/cast/pose.ts';
import { times } from '../../../../src/play/lists.ts';
import { SLOTS } from '../../../../src/tables/chamber-deck/rules/drum.ts';
import { hoop, spike } from '../../kit/ornaments.ts';
import { PALETTE } from '../../kit/palette.ts';
import { pair, place, TURN, warp } from '../../kit/shape.ts';
import { lathe, lozenge } from '../../kit/solids.ts';
import type { Character } from '../character.ts';
import {
  bib,
  buttons,
  cloak,
  disc,
  eveningDress,
  necktie,
  pauldrons,
  peaks,
  puffs,
  ruff,
  sash,
  standingCollar,
  waistcoat,
} from '../garments.ts';
import {
  beard,
  dome,
  domino,
  hair,
  hat,
  hood,
  horns,
  monocle,
  moustache,
  plume,
  pointedEars,
  rays,
  worn,
} from '../headwear.ts';
import { glow, moving, on, strip } from '../wear.ts';
import { FOLDED } from './postures.ts';

const { brass, crimson, porcelain, steel } = PALETTE;
const [VELVET, SABLE] = [0x5d34a0, 0x1a1622];

const drumBores = times(SLOTS, (slot) =>
  hoop([0.272 * Math.cos((slot / SLOTS) * TURN), 0.272 * Math.sin((slot / SLOTS) * TURN), -0.1], 0.044, 0.008, 12),
);
const tricorn = warp(
  lathe([[0.1, 0], [0.2, 0], [0.33, 0.1], [0.32, 0.11], [0.19, 0.02], ...dome(0.11)], 18),
  ([x, y, z]) => {
    const fold = (1 - Math.cos(3 * Math.atan2(x, z))) * Math.max(0, Math.hypot(x, z) - 0.2);
    return [x * (1.1 - 1.2 * fold), y + 0.45 * fold - 0.5 * Math.max(0, Math.hypot(x, z) - 0.2), z * (1 - 1.2 * fold)];
  },
);

/** Chamber Deck's dealers, and Bluff & Blade's duellists. */
export const DUEL_TABLES = {
  house: {
    skin: porcelain,
    coat: 0x2c3458,
    cuffs: porcelain,
    build: { height: 0.35, waist: 0.24, neck: 0.04 },
    head: { size: [1.08, 1.06, 1], jaw: 0.6, nose: [0.045, 0.02, 0] },
    face: {
      iris: 0x80d0ff,
      liner: 0xb08c48,
      brows: 0x8a6428,
      browWeight: 0.013,
      lips: 0x8a1c2c,
      slant: 14,
      eye: [0.048, 0.019],
      mouth: 0.044,
      gape: 0.006,
    },
    hands: { color: porcelain, length: 1.08 },
    wears: [
      eveningDress(0x161a2c, crimson),
      peaks(0x2c3458, 0.03, 0.035),
      on.head.metal(brass, rays(9, 190, 0.34, 0.052)),
      on.face.unlit(
        0xb08c48,
        place(lozenge(0.014, 0.032), { at: [0, 0.14, 0.004] }),
        pair(place(lozenge(0.008, 0.026), { at: [0.082, -0.045, 0.002] })),
      ),
    ],
    idle: 'poised',
  },
  sharp: {
    skin: 0xd0482e,
    paint: { eyes: 0x70180f },
    coat: 0xcfc4a8,
    cuffs: 0x1d5a44,
    build: {
      height: 0.36,
      shoulders: 0.31,
      chest: 0.26,
      waist: 0.2,
      depth: 0.16,
      neck: 0.03,
      stoop: 0.08,
      throat: 0.055,
      sleeve: [0.08, 0.07, 0.045],
    },
    head: { size: [0.95, 1, 1], jaw: 0.42, finish: 'lacquer', nose: [0.08, 0.02, 0.025] },
    face: { iris: 0x90ff80, slant: 16, mouth: 0.066, teeth: [2, 0.022] },
    hands: { length: 1.3, thickness: 0.8, claws: SABLE },
    wears: [
      waistcoat(0x1d6a4c, 0.2),
      necktie(PALETTE.flame, 0.26),
      buttons(0xb0b8c8, 3, -0.29),
      horns(steel, [0.17, 0.36, 0], 0.055),
      pointedEars(0xd0482e, [0.29, 0.14, -0.03], 0.04),
      hair(SABLE, 0.17, 0.06),
      monocle(steel),
      beard(SABLE, 0.09, 0.022),
    ],
    idle: 'restless',
    posture: {
      roll: 0.09,
      tilt: -0.16,
      shrug: 0.03,
      smirk: 0.9,
      frown: 0.3,
      left: hand('table', [0.2, 0.06, -0.86], [0, -1, 0]),
    },
  },
  perfect: {
    skin: 0x3a3d52,
    coat: 0xe0d9c8,
    cuffs: brass,
    build: {
      height: 0.37,
      shoulders: 0.37,
      chest: 0.3,
      waist: 0.33,
      neck: 0.05,
      throat: 0.05,
      sleeve: [0.09, 0.09, 0.11],
    },
    head: { size: [0.88, 0.95, 0.9], jaw: 0.62, finish: 'lacquer', nose: [0.035, 0.016, 0] },
    face: {
      iris: 0xffd070,
      liner: 0xc8a050,
      brows: 0xc8a050,
      browWeight: 0.011,
      lips: 0xc8a050,
      slant: 0,
      eye: [0.042, 0.018],
      mouth: 0.04,
      gape: 0.005,
    },
    hands: { color: 0x3a3d52, finish: 'lacquer', length: 1.2, thickness: 0.85 },
    wears: [
      peaks(0xe0d9c8, 0.13, 0.1),
      on.front.cloth(
        0x23242e,
        strip([
          [-0.5, -0.06, 0.06],
          [0.01, -0.06, 0.06],
        ]),
      ),
      on.front.metal(
        brass,
        pair(
          strip(
            [
              [-0.5, 0.06, 0.09],
              [-0.02, 0.06, 0.09],
            ],
            0,
            1,
          ),
        ),
      ),
      buttons(0xc8a050, 4, -0.13),
      moving(
        'spin',
        [0, 0, -0.1],
        on.head.metal(brass, hoop([0, 0, -0.1], 0.33, 0.011, 40), hoop([0, 0, -0.1], 0.215, 0.007, 28), ...drumBores),
      ),
      glow('head', 0xffc060, [0, 0, -0.14], 0.5, 0.45),
    ],
    idle: 'floating',
    posture: FOLDED,
  },
  classic: {
    skin: 0xf0c870,
    coat: 0xc9c0aa,
    cuffs: 0x7a4526,
    build: { height: 0.36, waist: 0.25, sleeve: [0.09, 0.075, 0.066] },
    head: { size: [1.05, 1.04, 1], jaw: 0.62, finish: 'lacquer' },
    face: { iris: 0xf0a0ff, liner: 0xb08c48, slant: 10, eye: [0.042, 0.018], mouthAt: -0.128, mouth: 0.042 },
    hands: { color: 0x9a5a30, finish: 'leather' },
    wears: [
      on.face.leather(SABLE, domino),
      hat({ color: VELVET, band: brass, brim: 0.37, crown: dome(0.12), curl: 0.05, rake: -11 }),
      plume(porcelain, 0.47, 0.34),
      on.head.leather(SABLE, pair(spike([0.14, 0.13, -0.02], [0.2, -0.02, 0], [0.21, -0.2, 0], 0.05, 0.5))),
      moustache(SABLE, 0.14, -0.045),
      beard(SABLE, 0.08, 0.024),
      ruff(porcelain),
      puffs(VELVET, 0xc9c0aa, 0.135),
      sash(brass, 0.068, 0.008),
      sash(VELVET),
    ],
    idle: 'swaying',
  },
  master: {
    skin: 0xd4dae6,
    coat: 0x3a3450,
    cuffs: porcelain,
    build: { height: 0.41, shoulders: 0.39, chest: 0.33, waist: 0.22, sleeve: [0.09, 0.07, 0.06] },
    head: { size: [0.92, 1, 1], jaw: 0.7, squareness: 2.8, finish: 'lacquer', nose: [0.07, 0.022, 0.015] },
    face: { iris: 0xffb43c, eye: [0.044, 0.017], slant: 10, brows: 0x3a3a48, browWeight: 0.02 },
    hands: { color: 0x5a5068, finish: 'leather', length: 1.1 },
    wears: [
      on.head.cloth(0x544c68, worn(tricorn)),
      on.head.cloth(0xd8d8e0, hood(0, 0.03, 0.2)),
      plume(0xffb43c, -0.46, 0.2),
      on.face.unlit(0x902030, place(lozenge(0.006, 0.085), { at: [-0.075, 0.01, 0.001], turn: [0, 0, -12] })),
      cloak(0xa01c30, 0.62),
      on.chest.cloth(0xa01c30, standingCollar(0.25, 0.12)),
      pauldrons(brass, 0.14),
      bib(porcelain, 0.26, 0.075),
      on.front.metal(brass, disc([0, -0.11, 0.015], 0.028)),
      buttons(0xc8a050, 4, -0.14, 0.12),
    ],
    idle: 'poised',
    posture: {
      twist: 0.16,
      turn: -0.16,
      frown: 0.25,
      left: hand('rest', [0.06, 0.04, -0.06], [0, -0.4, -0.3], 'fist'),
    },
  },
} satisfies Record<string, Character>;
