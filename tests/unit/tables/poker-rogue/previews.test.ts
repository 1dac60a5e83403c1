import { expect, it } from 'vitest';
import { previewWordsOf } from '../../../../src/tables/poker-rogue/view/fight/preview-words.ts';
import { fight, playsIn, sceneOf, variedRuns } from './position.ts';

const wordsOf = (preview) => previewWordsOf(preview, false).lines.map(({ words }) => words);

/** Reads a button as a player would: the lines for the way that the showdown went. */
function readButton(preview, winner) {
  const { lines } = previewWordsOf(preview, false);
  const tones = winner ? [winner === 'player' ? 'good' : 'bad'] : ['good', 'bad'];
  const said = lines.flatMap(({ words, tone }) => (tones.includes(tone) ? words.toLowerCase() : [])).join(' ');
  const numbersAfter = (pattern) => said.match(pattern)?.slice(1).filter(Boolean).map(Number);
  const [lost, healed, most] = [/lose (\d+)(?:–(\d+))?/, /heal (\d+)(?:–(\d+))?/, /lose up to (\d+)/].map(numbersAfter);
  return {
    runEnds: said.includes('run ends'),
    enemyFalls: /knock-out|break it/.test(said),
    dealt: numbersAfter(/deal (\d+)/)?.[0] ?? 0 - (numbersAfter(/it heals (\d+)/)?.[0] ?? 0),
    losses: lost ?? healed?.map((amount) => 0 - amount) ?? (most ? [Number.NEGATIVE_INFINITY, ...most] : [0]),
  };
}

it('does what each button said, all through seeded runs', () => {
  const causes = new Set();
  let checked = 0;
  for (const { before, move, after, events } of variedRuns(120).flat()) {
    if (before.scene.kind !== 'fight' || before.scene.hand.outcome || before.scene.hand.bonus) continue;
    const { preview } = playsIn(sceneOf(before)).find((each) => JSON.stringify(each.move) === JSON.stringify(move));
    if (!preview || preview.provisional) continue;
    const winner = after.scene.hand.outcome.showdown?.winner;
    const risen = events.find(({ type, cause }) => type === 'hp' && cause === 'phoenix-feather')?.amount ?? 0;
    const [dealt, lost] = [before.scene.enemyHp - after.scene.enemyHp, before.hp - after.hp + risen];
    const runEnded = ['fell', 'outlasted'].includes(after.scene.end);
    if (runEnded || risen) expect(previewWordsOf(preview, false).warning).toBeDefined();
    if (winner === 'tie') {
      expect(preview.prospects.tie).toMatchObject({ dealt, lost: { min: lost, max: lost } });
      continue;
    }
    const said = readButton(preview, winner);
    expect(said.enemyFalls).toBe(after.scene.enemyHp === 0);
    if (!said.enemyFalls) expect(dealt).toBe(said.dealt);
    if (said.runEnds) expect(runEnded).toBe(true);
    else {
      expect(lost).toBeGreaterThanOrEqual(Math.min(...said.losses));
      expect(lost).toBeLessThanOrEqual(Math.max(...said.losses));
    }
    if (winner !== 'opponent') expect(said.losses).toHaveLength(1);
    for (const { type, cause } of events) if (type === 'hp') causes.add(cause);
    checked++;
  }
  expect(checked).toBeGreaterThan(2500);
  expect([...causes]).toEqual(
    expect.arrayContaining(['collection', 'bleed', 'thorned-rose', 'vampire-caller', 'war-drum', 'phoenix-feather']),
  );
});

const last = { enemyHp: 50, hand: { number: 7 } };
const thorny = {
  player: { bleed: 2, shield: 1 },
  shield: 4,
  hand: { intent: 'strike' },
  run: { relics: ['thorned-rose'] },
};

it.each([
  ['dodge', last, ['No showdown', 'Deal 0', 'Lose 100']],
  ['strike', last, ['Pot 15', 'Win: deal 28', 'and lose 44', 'Lose 115–130']],
  ['guard', last, ['Pot 5, Shield 4', 'Win: deal 9', 'and lose 82', 'Lose 101–106']],
  ['dodge', thorny, ['Shield 4', 'Deal 3', 'Lose 2']],
  ['guard', thorny, ['Win: deal 31', 'and lose 2', 'Lose 9–24', 'and deal 3']],
  ['strike', { ...last, enemyHp: 20, rank: 'boss' }, ['Pot 15', 'Win: knock-out', 'Loss: run ends']],
  ['strike', { hand: { number: 1 }, enemyHp: 5, run: { hp: 4 } }, ['Pot 15', 'Win: break it', 'Lose 3']],
])('words a %s with all that follows it %#', (action, position, words) => {
  expect(wordsOf(sceneOf(fight(position)).actions[action].preview)).toEqual(words);
});

it('names the gold that a trick is certain to take', () => {
  const { preview } = sceneOf(fight({ enemy: 'rat-pickpocket', hand: { trick: true } })).actions.guard;
  expect(previewWordsOf(preview, false).details).toEqual(['Whoever wins · Rat Pickpocket: -7 gold.']);
});
