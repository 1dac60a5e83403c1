import type { Cause } from '../content/ids.ts';
import { type Made, percentOf, rounded, type Win } from '../content/kit.ts';
import { FIGHT, LARGEST, READS } from '../content/numbers.ts';
import { type Finish, finishOf } from '../poker/finishes.ts';
import type { Plan } from './clash.ts';
import { payOf } from './ladder.ts';
import { marksOn, type Now, type Source, tweak } from './sources.ts';
import type { DamageLine } from './types.ts';

/** How a blow is counted, a cause at a time. */

/** Keeps 20 x 1.15 from being rounded down to 22. */
const DUST = 1e-6;

export function paidRank({ sources }: Now, finish: Finish): number {
  let rank = finish.category;
  for (const { hooks } of sources) rank = hooks.paysAs?.(finish, rank) ?? rank;
  return rank;
}

/** The player's hand with the cards on show. */
export function madeNow(now: Now): Made {
  const { hole, board, faceUp } = now.hand;
  const finish = finishOf(hole, board.slice(0, faceUp));
  return { rank: paidRank(now, finish), scored: finish.scored, strong: null };
}

/** The marks on the cards that play, each as often as it acts. */
export function playingMarks(now: Now, { scored }: Made): Source[] {
  const marks = marksOn(now, scored);
  return marks.length === 0 ? marks : marks.flatMap((mark) => Array(1 + tweak(now.sources, 'markRepeats')).fill(mark));
}

/** What the enemy takes if it loses the showdown to this hand, or for certain if there is none: Pot x Mult, rounded down. */
export function damageLines(plan: Plan, made: Made): DamageLine[] {
  const { showdown, terms, run } = plan;
  if (!showdown && (terms.share === 0 || terms.cleanEnemyDodge)) return [];
  // By name, since a second spread is copied slowly, and this runs for every way to win.
  const win: Win = { ...plan, rank: made.rank, scored: made.scored, strong: made.strong };
  const scorers = [...playingMarks(plan, made), ...plan.sources];
  const lines: DamageLine[] = [];
  let [pot, mult, soFar] = [0, 1, 0];
  const count = ({ cause, card }: Omit<Source, 'hooks'>, step?: Pick<DamageLine, 'plus' | 'times'>): void => {
    const amount = Math.min(LARGEST, Math.floor(pot * mult + DUST)) - soFar;
    soFar += amount;
    const line: DamageLine = { side: 'opponent', cause, amount };
    lines.push(Object.assign(line, step, card && { card }));
  };
  const multiply = (source: Omit<Source, 'hooks'>, times: number): void => {
    mult *= times;
    count(source, { times });
  };

  pot = plan.pot;
  count({ cause: 'pot' });
  for (const source of scorers) {
    const added = source.hooks.pot?.(win);
    pot += added ?? 0;
    if (added) count(source);
  }
  for (const source of scorers) {
    const plus = rounded(source.hooks.mult?.(win) ?? 0);
    mult += plus;
    if (plus) count(source, { plus });
  }
  multiply({ cause: 'rank' }, payOf(run.levels, made.rank));
  multiply({ cause: 'edge' }, (100 + plan.edge) / 100);
  if (plan.action === 'strike' && made.strong === false) multiply({ cause: 'exposed' }, READS.exposed);
  for (const source of scorers) {
    const times = rounded(source.hooks.times?.(win) ?? 1);
    if (times !== 1) multiply(source, times);
  }
  if (!showdown && terms.share !== 1) multiply({ cause: 'no-showdown' }, terms.share);
  return lines;
}

/** What the player takes on losing the showdown, or for certain if there is none. The total never goes below 0. */
export function harmLines(plan: Plan, enemyEdge: number): DamageLine[] {
  const { terms, pot, action } = plan;
  const lines: DamageLine[] = [];
  let soFar = 0;
  const add = (cause: Cause, wanted: number): void => {
    const amount = Math.max(wanted, -soFar);
    if (amount) lines.push({ side: 'player', cause, amount });
    soFar += amount;
  };
  if (plan.showdown) {
    add('pot', pot);
    add('edge', percentOf(pot, enemyEdge));
    for (const { cause, hooks } of plan.sources) add(cause, hooks.harm?.(plan, soFar) ?? 0);
    for (const { cause, hooks } of plan.sources) add(cause, Math.min(0, (hooks.harmCap ?? soFar) - soFar));
  } else if (action === 'dodge' && !terms.cleanDodge) add('dodge', terms.dodgeCost);
  add('shield', -plan.shield);
  return lines;
}

/** The gold for damage that the enemy cannot take. */
export function goldFor(cause: 'credit' | 'overkill', damage: number, enemyMaxHp: number): number {
  const { least, most } = FIGHT.gold[cause];
  return damage > 0 ? least + Math.floor((most - least) * Math.min(1, damage / enemyMaxHp)) : 0;
}
