import { expect, it } from 'vitest';
import { FIGHT } from '../../../../src/tables/poker-rogue/content/numbers.ts';
import { total } from '../../../../src/tables/poker-rogue/rules/clash.ts';
import { hpLost } from '../../../../src/tables/poker-rogue/rules/hp-lost.ts';
import { previewWordsOf } from '../../../../src/tables/poker-rogue/view/fight/preview-words.ts';
import { fight, playsIn, sceneOf, variedRuns } from './position.ts';

const amountOf = (figure) => Number.parseFloat(figure.replace(',', '')) * 1000 ** ('KMBT'.indexOf(figure.at(-1)) + 1);

/** Reads a button as a player would: the lines for the way that the showdown went. */
function readButton({ lines }, winner) {
  const all = lines.map(({ words }) => words.toLowerCase());
  const applies = { player: /^(a )?win/, opponent: /^los/ }[winner] ?? /./;
  const said = all.filter((words) => applies.test(words)).join(' ');
  const numbersAfter = (pattern) => said.match(pattern)?.slice(1).filter(Boolean).map(Number);
  const [lost, healed, most] = [
    /(?:lose|costs) (\d+)(?:–(\d+))?/,
    /(?<!it )heals? (\d+)(?:–(\d+))?/,
    /(?:lose|costs) up to (\d+)/,
  ].map(numbersAfter);
  const [, verb, figure = '0', orMore] = said.match(/(deal|it heals) ([\d.,]+[kmbt]?)(\+?)/) ?? [];
  const [, upTo, rake = 0] = all.join(' ').match(/rake (up to )?(\d+)/) ?? [];
  const [, gold, orMoreGold] = said.match(/(-?\d+)(\+?) gold/) ?? [];
  return {
    runEnds: /fatal/.test(said),
    enemyFalls: said.includes('knock-out'),
    changesPhase: said.includes('phase 2'),
    dealt: verb === 'it heals' ? -amountOf(figure.toUpperCase()) : amountOf(figure.toUpperCase()),
    isExact: !orMore && !orMoreGold && !/[kmbt]/.test(figure),
    gold: gold && Number(gold),
    rakes: [upTo ? 0 : Number(rake), Number(rake)],
    losses: lost ?? healed?.map((amount) => 0 - amount) ?? (most ? [Number.NEGATIVE_INFINITY, ...most] : [0]),
  };
}

function expectWithin(amount, ends, context) {
  expect(amount, context).toBeGreaterThanOrEqual(Math.min(...ends));
  expect(amount, context).toBeLessThanOrEqual(Math.max(...ends));
}

it('does what each button said, all through seeded runs', () => {
  const causes = new Set();
  let checked = 0;
  for (const { before, move, after, events } of variedRuns(40).flat()) {
    if (before.scene.kind !== 'fight' || before.scene.hand.outcome || before.edit) continue;
    const { preview } = playsIn(sceneOf(before)).find((each) => JSON.stringify(each.move) === JSON.stringify(move));
    if (!preview || preview.provisional) continue;
    const { onCredit } = before.scene.hand;
    const words = previewWordsOf(preview, onCredit);
    const { winner, rank } = after.scene.hand.outcome.showdown ?? {};
    const context = JSON.stringify([winner, words.lines, events]);
    const rake = total(hpLost(events, 'player').filter(({ cause }) => cause === 'rake'));
    const [dealt, lost] = [before.scene.enemyHp - after.scene.enemyHp, total(hpLost(events, 'player'))];
    const runEnded = ['fell', 'outlasted'].includes(after.scene.end);
    if (runEnded || events.some(({ type }) => type === 'lost')) expect(words.warning, context).toBeDefined();
    if (winner === 'tie') continue;

    const said = readButton(words, winner);
    const gold = after.gold - before.gold;
    if (said.enemyFalls) expect(after.scene.enemyHp, context).toBe(0);
    else if (said.changesPhase) expect([before.scene.phase, after.scene.phase], context).toEqual([1, 2]);
    else expectWithin(dealt, [said.dealt, said.isExact ? said.dealt : Number.POSITIVE_INFINITY], context);
    if (said.gold) expectWithin(gold, [said.gold, said.isExact ? said.gold : Number.POSITIVE_INFINITY], context);
    if (said.runEnds) expect(runEnded, context).toBe(true);
    else {
      expectWithin(lost - rake, said.losses, context);
      expectWithin(rake, said.rakes, context);
    }
    if (winner === 'player') {
      const { min, max } = preview.payouts.find((payout) => payout.rank === rank).deals;
      expectWithin(total(after.scene.hand.outcome.tally), [min, max], context);
    }
    for (const { type, cause } of events) if (type === 'hp' || type === 'changed') causes.add(cause);
    checked++;
  }
  expect(checked).toBeGreaterThan(600);
  expect([...causes]).toEqual(expect.arrayContaining(['rake', 'credit', 'blind', 'bleed', 'vampire-caller']));
});

const last = { hand: { number: 7 } };
const credit = { enemyHp: 0, hand: { onCredit: true } };
const dodging = { hand: { intent: 'dodge' } };

it.each([
  ['strike', {}, /^Win: deal \d+\+ \| Lose \d+–\d+ \| x2 vs weak$/],
  ['guard', {}, /^Win: deal \d+\+ \| Lose \d+–\d+ \| Shield \d+$/],
  ['dodge', { hand: { intent: 'strike' } }, /^No showdown \| Lose \d+$/],
  ['strike', dodging, /^Deal \d+ \| Lose 0$/],
  ['guard', dodging, /^Pressure \| Lose 0 \| Shield \d+$/],
  ['dodge', dodging, new RegExp(`^\\+${FIGHT.blind} gold \\| Lose 0$`)],
  ['strike', credit, /^Win: \d+\+ gold \| Lose \d+–\d+$/],
  ['dodge', last, new RegExp(`^No showdown \\| Lose 0 \\| Rake ${FIGHT.rake.most}$`)],
  ['strike', last, new RegExp(`\\| Rake up to ${FIGHT.rake.most} \\| x2 vs weak$`)],
  ['strike', { player: { bleed: 2 } }, new RegExp(`\\| A win costs ${FIGHT.bleed} \\| x2 vs weak$`)],
  ['strike', { ...last, enemyHp: 2, rank: 'boss' }, /^Win: knock-out \| Loss: fatal \| Win: 1\+ gold$/],
])('words a %s with all that follows it %#', (action, position, pattern) => {
  const { actions, onCredit } = sceneOf(fight(position));
  const { lines } = previewWordsOf(actions[action].preview, onCredit);
  expect(lines.map(({ words }) => words).join(' | ')).toMatch(pattern);
});

it('names the gold that a trick is certain to take', () => {
  const { preview } = sceneOf(fight({ enemy: 'rat-pickpocket', hand: { trick: true } })).actions.guard;
  expect(previewWordsOf(preview, false).details.join()).toMatch(/^Whoever wins · Rat Pickpocket: -\d+ gold\.$/);
});
