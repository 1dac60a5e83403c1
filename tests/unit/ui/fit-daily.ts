import { loadDaily } from '../../../src/daily/load.ts';
import { sitAt } from '../play/sit-at.ts';
import { screenOf } from './fit-screens.ts';

const DAY = '2027-09-30';
const slips = (count) => Array.from({ length: count }, (_, choice) => ({ choice, move: 'Wild Spin' }));

/** The puzzle under way, after a slip, and each page of its result. */
export async function dailyScreens() {
  let tried = { slips: [], isSolved: false };
  const { view, table, seed } = await loadDaily(DAY, { record: () => ({ [DAY]: tried }) }, {});
  const [viewState] = (await sitAt(table, { seed })).viewStates;
  const open = { slips: slips(1), isSolved: false };
  return [
    [open, {}],
    [open, { page: 'slip', words: 'Shoot Yourself would win 76% of the time. The other target wins 91%.' }],
    ...[{}, { page: 'slip', words: 'Wild Spin would win 76% of the time. Another card wins 91%.' }].map((selection) => [
      { slips: slips(3), isSolved: false },
      selection,
    ]),
    ...[{}, { page: 'answer' }, { page: 'result' }].map((selection) => [{ ...open, isSolved: true }, selection]),
  ].map(([attempt, selection]) =>
    screenOf(`daily ${selection.page ?? ''}`, view, viewState, { selection }, (...args) => {
      tried = attempt;
      return view.screen(...args);
    }),
  );
}
