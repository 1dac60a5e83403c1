import type { Chance } from '../../../play/chance.ts';
import type { Action } from '../content/ids.ts';
import { FIGHT } from '../content/numbers.ts';
import { damageLines, harmLines, type Plan, planClash, total } from './clash.ts';
import { draftOf, fightOf } from './draft.ts';
import { payFor } from './plays.ts';
import { resolveHand } from './resolve.ts';
import { type Now, nowOf } from './sources.ts';
import type { MoveOf, Winner } from './types.ts';
import type { Preview } from './view-types.ts';

const NO_CHANCE: Chance = {
  pick(label): never {
    throw new Error(`A preview cannot be true if it draws a ${label}`);
  },
};
/** More than Bleed and hooks can add to one hand's loss. With this much to spare, no rehearsal is needed. */
const SAFE_MARGIN = 20;
const WINNERS: readonly Winner[] = ['opponent', 'tie', 'player'];

/** Rehearses the hand with each result at its worst. */
function couldEndRun(plan: Plan, worstLoss: number): boolean {
  const { run, hand, action } = plan;
  if (hand.number < FIGHT.maxHands && run.hp > worstLoss + SAFE_MARGIN) return false;
  return WINNERS.some((winner) => {
    const rehearsal = draftOf(run, NO_CHANCE);
    resolveHand(rehearsal, action, () => ({ winner, enemyEdge: 100 }));
    const { end } = fightOf(rehearsal.run);
    return end === 'fell' || end === 'outlasted';
  });
}

export function previewAction(now: Now, action: Action, provisional = false): Preview {
  const plan = planClash(now, action);
  const { showdown, pot, edge, shield, gainsPressure } = plan;
  const loss = { min: total(harmLines(plan, 0)), max: total(harmLines(plan, 100)) };
  return {
    action,
    showdown,
    pot,
    edge,
    win: total(damageLines(plan)),
    loss,
    shield,
    gainsPressure,
    lethal: couldEndRun(plan, loss.max),
    provisional,
  };
}

export function previewSkill({ run }: Now, { skill, action }: MoveOf<'skill'>): Preview | null {
  if (!action) return null;
  const paid = draftOf(run, NO_CHANCE);
  const { stopsTime } = payFor(paid, skill);
  return previewAction(nowOf(paid.run), action, stopsTime);
}
