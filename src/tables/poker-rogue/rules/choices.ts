import { happens } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import { type Choice, EVENTS, type Outcome } from '../content/events.ts';
import type { Effect } from '../content/kit.ts';
import type { Draft } from './draft.ts';
import { applyEffect } from './effects.ts';
import type { Run, SceneOf } from './types.ts';
import type { Refusal } from './view-types.ts';

function refuseCost(run: Run, cost: Effect): Refusal {
  if (cost.kind === 'loseRelic') return run.relics.length === 0 ? 'You have no relic.' : null;
  if (cost.kind === 'gold')
    return run.gold < -cost.amount ? `Costs ${-cost.amount} gold, and you have ${run.gold}.` : null;
  const fatal = (cost.kind === 'hp' || cost.kind === 'maxHp') && run[cost.kind] <= -cost.amount;
  return fatal ? 'You would not survive it.' : null;
}

export function refuseChoice(run: Run, { cost = [], effects, leadsTo }: Choice): Refusal {
  const upgrades = leadsTo === 'upgrade' || effects.some(({ kind }) => kind === 'upgrade');
  if (upgrades && run.skills.every(({ upgraded }) => upgraded)) return 'You have no skill left to upgrade.';
  return cost.map((each) => refuseCost(run, each)).find(Boolean) ?? null;
}

/** Null until the player has chosen. */
export function outcomeOf({ id, chosen }: SceneOf<'event'>): Outcome | null {
  const choice = chosen && at(EVENTS[id].choices, chosen.choice);
  return (chosen?.backfired && choice?.risk) || choice;
}

export function choose(draft: Draft, scene: SceneOf<'event'>, choice: number): void {
  const { cost = [], risk } = at(EVENTS[scene.id].choices, choice);
  const after = {
    ...scene,
    chosen: { choice, backfired: risk ? happens(draft.chance, 'risk', risk.percent / 100) : false },
  };
  draft.run.scene = after;
  for (const effect of [...cost, ...(outcomeOf(after)?.effects ?? [])]) applyEffect(draft, scene.id, effect);
}
