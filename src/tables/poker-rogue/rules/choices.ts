import { type Chance, happens } from '../../../play/chance.ts';
import { at } from '../../../play/lists.ts';
import type { Choice, Outcome } from '../content/events/event.ts';
import { EVENTS } from '../content/events.ts';
import type { Effect } from '../content/kit.ts';
import { RELICS } from '../content/relics.ts';
import { editableCards } from './deck.ts';
import { type Draft, draftOf } from './draft.ts';
import { applyEffect } from './effects.ts';
import { drawOffers } from './offers.ts';
import type { RogueEvent, Run, SceneOf } from './types.ts';
import type { Refusal } from './view-types.ts';

/** Whether a draw can be made, and how far a number can move, do not depend on what is drawn. */
const ANY_DRAW: Chance = { pick: (_label, options) => at(options, 0) };
const NONE_LEFT = {
  upgrade: 'You have no skill left to upgrade.',
  relic: 'You hold every relic.',
  skill: 'You hold every skill.',
  level: 'No rank can gain a level.',
  cards: 'Your deck holds every card.',
  edit: 'No card of your deck can take that.',
} as const;

/** Takes an outcome by the real rules, on a copy, and gives what each of its effects did once the cost was paid. */
function rehearseOutcome(run: Run, cost: readonly Effect[], { effects }: Outcome): RogueEvent[][] {
  const draft = draftOf(run, ANY_DRAW);
  const deeds = [...cost, ...effects].map((effect) => {
    const before = draft.events.length;
    applyEffect(draft, 'spoils', effect);
    return draft.events.slice(before);
  });
  return deeds.slice(cost.length);
}

/** The outcome with each amount cut to what it would really be, as healing is near full HP. */
export function asItWouldBe(run: Run, { cost = [] }: Choice, outcome: Outcome): Outcome {
  const deeds = rehearseOutcome(run, cost, outcome);
  const effects = outcome.effects.map((effect, index) => {
    const [first] = at(deeds, index);
    if (effect.kind === 'edit') return { ...effect, edit: { ...effect.edit, count: at(deeds, index).length } };
    return 'amount' in effect ? { ...effect, amount: first && 'amount' in first ? first.amount : 0 } : effect;
  });
  return { ...outcome, effects };
}

function refuseCost(run: Run, cost: Effect): Refusal {
  if (cost.kind === 'loseRelic') return run.relics.length === 0 ? 'You have no relic.' : null;
  if (cost.kind === 'edit') {
    const draft = draftOf(run, ANY_DRAW);
    applyEffect(draft, 'spoils', cost);
    return draft.events.length < cost.edit.count ? 'Your deck cannot spare them.' : null;
  }
  if (cost.kind === 'gold')
    return run.gold < -cost.amount ? `Costs ${-cost.amount} gold, and you have ${run.gold}.` : null;
  const fatal = (cost.kind === 'hp' || cost.kind === 'maxHp') && run[cost.kind] <= -cost.amount;
  return fatal ? 'You would not survive it.' : null;
}

/** Why a choice cannot give the prize that it names. */
function refusePrize(run: Run, choice: Choice): Refusal {
  const { cost = [], effects, leadsTo, edit } = choice;
  if (edit && editableCards(run, edit).length === 0) return NONE_LEFT.edit;
  if (leadsTo && leadsTo !== 'elite' && drawOffers(run, ANY_DRAW, leadsTo, 1).length === 0) return NONE_LEFT[leadsTo];
  const deeds = rehearseOutcome(run, cost, choice);
  for (const [index, effect] of effects.entries()) {
    const gained = at(deeds, index).find((event) => event.type === 'gained')?.offer;
    if (effect.kind === 'relic' && (gained?.kind !== 'relic' || RELICS[gained.id].rarity !== effect.rarity))
      return `You hold every ${effect.rarity} relic.`;
    if (effect.kind === 'edit' && at(deeds, index).length === 0) return NONE_LEFT.edit;
    if (effect.kind === 'upgrade' && !gained) {
      const left = run.skills.filter(({ upgraded }) => !upgraded).length;
      return left === 0 ? NONE_LEFT.upgrade : `You have only ${left} skill left to upgrade.`;
    }
  }
  // Only healing can come to nothing. Where it is free it stays open, as the way out.
  return cost.length > 0 && !leadsTo && !edit && deeds.flat().length === 0 ? 'You are at full HP.' : null;
}

export function refuseChoice(run: Run, choice: Choice): Refusal {
  return choice.cost?.map((each) => refuseCost(run, each)).find(Boolean) ?? refusePrize(run, choice);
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
