import { BUILT_IN_LEVELS } from '../../../../src/levels/built-in.ts';
import { MOST } from '../../../../src/levels/format.ts';
import { times } from '../../../../src/play/lists.ts';
import { hallView } from '../../../../src/tables/hall/view/view.ts';
import { RELIC_IDS } from '../../../../src/tables/poker-rogue/content/ids.ts';
import { RELICS } from '../../../../src/tables/poker-rogue/content/relics.ts';
import { read, readText, says } from '../../levels/support.ts';

const QUIET = { leave() {}, playAgain() {}, record: () => ({ best: 1234, endings: [] }) };

export async function viewOf(file, actions = QUIET) {
  return hallView(await (file === 'night' ? readText(BUILT_IN_LEVELS.night) : read(file)), actions);
}

export function stop({ title = 'A Match', description = 'One live round.', ...more } = {}) {
  return { stake: 50, scenario: { title, description, table: 'chamber-deck' }, ...more };
}

const words = (length, first = '') =>
  `${first}Whoever would wager here must show what they brought, `.repeat(9).slice(0, length).trim();

/** Every count and length at the format's limit. */
export function largestLevel() {
  const lines = (count) => says(...times(count, (index) => words(MOST.letters, `${index} `)));
  const relics = RELIC_IDS.toSorted((a, b) => RELICS[b].text.length - RELICS[a].text.length).slice(0, MOST.edges);
  const talk = { before: lines(2), won: lines(1), lost: lines(1) };
  const long = { ...stop({ title: words(60), description: words(400), ...talk }), stake: 49_999 };
  const stops = [
    { ...long, double: { terms: words(MOST.letters), ...talk } },
    { ...long, scenario: { ...long.scenario, table: 'poker-rogue', start: { fight: { enemy: 'oracle' } } } },
  ];
  return {
    title: words(MOST.title),
    lives: MOST.lives,
    purse: 99_999,
    debt: 99_999,
    names: { usher: words(MOST.name), house: words(MOST.name) },
    opening: lines(2),
    edges: [
      ...['heart', 'guard', 'pocket'].map((gives) => ({ gives, price: 33_333 })),
      ...relics.map((name) => ({ gives: 'relic', name, price: 99_999 })),
    ],
    steps: times(MOST.steps, () => ({ title: words(MOST.title), lines: lines(1), stops })),
    endings: [{ title: words(MOST.title), wins: true, lines: lines(2) }],
  };
}
