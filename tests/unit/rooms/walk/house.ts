// A house of two storeys, with a table on each.
import { times } from '../../../../src/play/lists.ts';
import { box, chamber } from '../blocks.ts';

export const UPSTAIRS = 3;
const TREADS = 16;

export const HOUSE = [
  ...chamber(12, 10, { height: 6 }),
  // A thin wall across the ground floor, with a door in it.
  box([-0.02, 0, -5], [0.02, 2.8, 2], { colour: [0.7, 0.5, 0.4] }),
  box([-0.02, 0, 2.9], [0.02, 2.8, 5], { colour: [0.7, 0.5, 0.4] }),
  // A gallery with no rail, and stairs with none either.
  box([-6, UPSTAIRS - 0.2, -5], [6, UPSTAIRS, -0.5], { colour: [0.4, 0.3, 0.2] }),
  ...times(TREADS, (index) =>
    box([4.9, 0, 3.5 - (index + 1) / 4], [6, ((index + 1) * UPSTAIRS) / TREADS, 3.5 - index / 4], {
      colour: [0.3, 0.4, 0.6 + (index % 2) / 5],
    }),
  ),
  box([-5.9, 0, 3], [-4.5, 0.8, 4.9], { name: 'chest', colour: [0.6, 0.2, 0.2] }),
];

export const HOUSE_SETTINGS = {
  version: 1,
  model: 'house.glb',
  metresPerUnit: 1,
  table: { position: [-3, 0.735, -1], yaw: 0, radius: 0.7 },
  moreTables: [{ position: [-2, UPSTAIRS + 0.735, -3], yaw: Math.PI / 2, radius: 0.7 }],
};
