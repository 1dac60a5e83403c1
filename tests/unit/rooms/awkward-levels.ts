// Levels of the kinds that a tour could go wrong in.
import { box, chamber } from './blocks.ts';

const COLOURS = [
  [0.7, 0.2, 0.15],
  [0.2, 0.5, 0.25],
  [0.2, 0.3, 0.7],
  [0.8, 0.65, 0.2],
];

/** A row of crates of several heights, from a point along X. */
const crates = (x, y, z, count = 3) =>
  Array.from({ length: count }, (_, index) =>
    box([x + index * 0.7, y, z], [x + index * 0.7 + 0.5, y + 0.5 + (index % 3) * 0.4, z + 0.5], {
      colour: COLOURS[index % 4],
    }),
  );

const houses = Array.from({ length: 9 }, (_, index) => {
  const [x, z] = [(index % 3) * 14 - 18, Math.floor(index / 3) * 14 - 18];
  return [
    box([x, 0, z], [x + 7, 4 + ((index * 5) % 7), z + 7], { colour: COLOURS[index % 4] }),
    ...crates(x, 0, z + 7.5, 2),
  ];
}).flat();

/** Two rooms, with a door at one end of the wall between them. */
export const FLAT = [
  ...chamber(12, 6),
  box([-0.1, 0, -3], [0.1, 2.8, 1.2]),
  box([-0.1, 0, 2.2], [0.1, 2.8, 3]),
  ...crates(-5.8, 0, -2.9, 5),
  ...crates(2, 0, -2.9, 5),
];

export const AWKWARD_LEVELS = {
  flat: FLAT,
  storeys: [...chamber(9, 7), ...chamber(9, 7, { y: 3.2 }), ...crates(-4, 0, -3, 5), ...crates(0, 3.2, 2.5, 5)],
  'inside-out': [box([-4, 0, -3], [4, 3, 3], { isInsideOut: true }), ...crates(-3.5, 0, -2.8, 5)],
  'two-sided': [box([-4, 0, -3], [4, 3, 3], { isDoubleSided: true }), ...crates(-3.5, 0, -2.8, 5)],
  plain: [box([-2000, -1, -2000], [2000, 0, 2000], { colour: [0.3, 0.4, 0.25] }), ...houses],
  'sky-box': [
    box([-60, -60, -60], [60, 60, 60], { name: 'Skybox', isInsideOut: true, colour: [0.4, 0.6, 0.9] }),
    box([-22, -1, -22], [22, 0, 22]),
    ...houses,
  ],
};
