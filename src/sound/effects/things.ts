// What lies on the table and stands in the room.
import { times } from '../../play/lists.ts';
import { hiss, type Layer, placed, ring } from '../synth/layers.ts';
import { about, between } from '../vary.ts';
import { impact, metal, type Recipe, scatter, wood } from './recipe.ts';

const snap = (): Layer[] => [hiss(about(3200, 0.2), 0.025, 1, { q: 0.7 }), hiss(about(1100, 0.2), 0.03, 0.5)];
const feltPat = (): Layer[] => [hiss(about(240, 0.15), 0.09, 0.9, { attack: 0.003 }), hiss(about(900, 0.2), 0.05, 0.5)];
const slide = (seconds: number): Layer =>
  hiss(about(4200, 0.15), seconds, 0.4, { attack: seconds * 0.35, to: 2000, q: 0.7 });

/** Clay rings for only a hundredth of a second. */
const clay = (): Layer[] => [
  ring(about(2500, 0.12), 0.035, 0.7),
  ring(about(4300, 0.1), 0.03, 0.8),
  ring(about(6900, 0.1), 0.02, 0.5),
  hiss(3600, 0.012, 0.9),
];

/** A disc's modes come in close pairs, whose beating is the shimmer. */
function disc(): Layer[] {
  const hertz = about(2900, 0.14);
  const modes = [1, 1.004, 1.73, 2.33, 2.34, 3.91].map((ratio) =>
    ring(hertz * ratio, about(0.6, 0.3) / ratio ** 0.5, 0.3),
  );
  return [...modes, hiss(6000, 0.008, 0.6)];
}

const shard = (): Layer[] => [
  ...times(3, () => ring(between(2600, 9500), between(0.05, 0.3), 0.3)),
  hiss(7000, 0.012, 0.4),
];

const rustle = (): Layer[] => [hiss(between(900, 2600), between(0.12, 0.22), 1, { attack: 0.05, q: 0.6 })];

/** A hinge sticks and slips, faster and then slower, and each slip sets the same resonances off. */
function hinge(hertz: number, seconds: number): Layer[] {
  const slips: Layer[] = [];
  for (let time = 0; time < seconds; ) {
    const swing = Math.sin((Math.PI * time) / seconds);
    slips.push(
      ...placed([ring(hertz, 0.03, 1), ring(hertz * 1.9, 0.02, 0.6), ring(hertz * 3.3, 0.012, 0.3)], time, swing),
    );
    time += about(1 / (45 + 110 * swing), 0.08);
  }
  return slips;
}

export const THINGS = {
  press: { peak: -15, layers: () => wood(430) },
  deal: {
    peak: -10,
    drive: 1.5,
    layers: () => [...placed(snap(), 0, 0.5), slide(0.16), ...placed(feltPat(), about(0.1, 0.15), 0.5)],
  },
  flip: {
    peak: -8,
    drive: 2,
    layers: () => [slide(0.08), ...placed(snap(), about(0.06, 0.15)), ...placed(feltPat(), 0.085, 0.6)],
  },
  place: {
    peak: -7,
    drive: 2,
    layers: () => [slide(0.06), ...placed([...feltPat(), ...placed(snap(), 0, 0.6)], 0.03)],
  },
  shuffle: {
    peak: -9,
    drive: 1.5,
    layers: () => [...scatter(26, 0.55, 0.85, snap), ...placed([slide(0.25), ...feltPat()], 0.62)],
  },
  tear: {
    peak: -10,
    layers: () => [
      ...scatter(46, 0.34, 0.8, () => [hiss(between(1500, 6000), 0.018, between(0.3, 1))]),
      hiss(1800, 0.42, 0.3, { attack: 0.12, to: 5200 }),
    ],
  },
  chip: { peak: -7, drive: 2, layers: () => [...clay(), ...placed(clay(), about(0.035, 0.3), 0.4)] },
  chips: { peak: -9, drive: 2, layers: () => [...scatter(9, 0.36, 0.8, clay), ...placed(feltPat(), 0, 0.5)] },
  coin: { peak: -11, layers: () => [...disc(), ...placed(disc(), about(0.08, 0.2), 0.4)] },
  coins: { peak: -11, layers: () => [...scatter(8, 0.45, 1.2, disc), ...placed(feltPat(), 0, 0.4)] },
  brass: { peak: -9, layers: () => [...metal(760, 0.7), ...placed(wood(260), 0, 0.5)] },
  cloth: { peak: -14, layers: () => scatter(4, 0.28, 1, rustle) },
  knock: { peak: -7, drive: 2, layers: () => [...wood(185), ...placed(wood(175), about(0.13, 0.1), 0.75)] },
  step: {
    peak: -10,
    drive: 2,
    layers: () => [...wood(105), ...placed([...wood(150), hiss(1600, 0.09, 0.2)], about(0.07, 0.2), 0.45)],
  },
  door: {
    peak: -8,
    drive: 1.5,
    layers: () => [...metal(900, 0.07), ...placed(hinge(about(430, 0.1), 0.5), 0.1, 0.25), ...placed(wood(90), 0.68)],
  },
  creak: {
    peak: -21,
    layers: () => [...hinge(about(980, 0.05), 0.4), ...placed(hinge(about(860, 0.05), 0.35), 0.75, 0.55)],
  },
  flame: {
    peak: -13,
    layers: () => [
      hiss(220, 0.55, 1, { attack: 0.1, to: 750 }),
      ...scatter(6, 0.4, 1, () => [hiss(between(2500, 6000), 0.008, 0.6)]),
    ],
  },
  snuff: {
    peak: -12,
    layers: () => [
      hiss(about(700, 0.2), about(0.16, 0.2), 1, { attack: 0.02, to: 250 }),
      hiss(5500, 0.45, 0.15, { attack: 0.08 }),
    ],
  },
  glass: {
    peak: -6,
    layers: () => [
      hiss(4800, 0.16, 1.1, { q: 0.6 }),
      ...placed(impact(140, 0.1), 0, 0.4),
      ...scatter(24, 0.85, 2, shard),
    ],
  },
} as const satisfies Record<string, Recipe>;
