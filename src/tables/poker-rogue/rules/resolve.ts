import { SIDES } from '../../../play/rules.ts';
import { FOES } from '../content/foes.ts';
import { type Action, STATUS_IDS } from '../content/ids.ts';
import { become, type Resolved } from '../content/kit.ts';
import { FIGHT, RESOURCES, type Resource } from '../content/numbers.ts';
import { RELICS } from '../content/relics.ts';
import { score } from '../poker/evaluator.ts';
import { collectionOf, damageLines, harmLines, type Plan, planClash, total } from './clash.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { applyEffect, change, changeHp, runHooks, turnCard } from './effects.ts';
import { oddsOf } from './odds.ts';
import { nowOf, tweak } from './sources.ts';
import type { DamageLine, RogueEvent, Winner } from './types.ts';

export interface Verdict {
  readonly winner: Winner;
  readonly enemyEdge: number;
}

function showDown(draft: Draft): Verdict {
  const fight = fightOf(draft.run);
  const { hand } = fight;
  // Frozen before the reveals.
  const enemyEdge = oddsOf(fight, 'opponent');
  while (hand.faceUp < 5) turnCard(draft);
  const higher = score([...hand.hole, ...hand.board]) - score([...hand.enemyHole, ...hand.board]);
  const lead = FOES[fight.enemy].lowball ? -higher : higher;
  const winner = lead === 0 ? 'tie' : lead > 0 ? 'player' : 'opponent';
  emit(draft, { type: 'showdown', hole: hand.enemyHole, winner, enemyEdge });
  return { winner, enemyEdge };
}

function land(draft: Draft, lines: readonly DamageLine[]): void {
  for (const line of lines) emit(draft, { type: 'counted', ...line });
  if (lines[0]) changeHp(draft, lines[0].side, 'pot', -total(lines));
}

function dealDamage(draft: Draft, plan: Plan, verdict: Verdict | null): void {
  const fight = fightOf(draft.run);
  const { player, opponent } = fight.statuses;
  const dealt = !verdict || verdict.winner === 'player' ? damageLines(plan) : [];
  const taken = !verdict || verdict.winner === 'opponent' ? harmLines(plan, verdict?.enemyEdge ?? 0) : [];
  if (plan.actions.includes('strike')) delete player.pressure;
  if (plan.hand.intent === 'strike') delete opponent.pressure;
  if (verdict?.winner === 'player') delete player.cursed;
  land(draft, dealt);
  land(draft, taken);
  if (taken.some(({ cause }) => cause === 'shield')) {
    fight.shield = 0;
    delete player.shield;
  }
  draft.run.stats.bestHit = Math.max(draft.run.stats.bestHit, total(dealt));
  if (plan.hand.bonus && verdict?.winner === 'player') change(draft, 'gold', 'bonus', plan.pot);
}

/** Whether the player still stands, if need be by burning a relic. */
function survives(draft: Draft): boolean {
  const { run } = draft;
  const saviour = run.hp === 0 && run.relics.find((id) => RELICS[id].revives);
  if (saviour) {
    emit(draft, { type: 'lost', id: saviour });
    emit(draft, {
      type: 'hp',
      side: 'player',
      cause: saviour,
      amount: Math.min(run.maxHp, RELICS[saviour].revives ?? 0),
    });
  }
  return run.hp > 0;
}

function knockOut(draft: Draft, plan: Plan): void {
  const { run, fight, hand } = plan;
  if (fight.enemyHp === 0) {
    if (run.hp === 0) emit(draft, { type: 'hp', side: 'player', cause: 'last-stand', amount: 1 });
    runHooks(draft, plan, (hooks) => hooks.onKnockout?.(plan));
    if (hand.number >= FIGHT.minHands) emit(draft, { type: 'fightEnded', end: 'knockout' });
    else if (!hand.bonus) emit(draft, { type: 'broken' });
  } else if (!survives(draft)) {
    emit(draft, { type: 'fightEnded', end: 'fell' });
  } else if (hand.number >= FIGHT.maxHands) {
    if (fight.rank !== 'boss') changeHp(draft, 'player', 'collection', -collectionOf(plan));
    const end = fight.rank === 'boss' ? 'outlasted' : 'collected';
    emit(draft, { type: 'fightEnded', end: survives(draft) ? end : 'fell' });
  }
}

function payIncome({ run }: Draft, { action, terms }: Plan, winner: Winner | null): void {
  const fight = fightOf(run);
  const add = (resource: Resource): void => {
    fight[resource] = Math.min(RESOURCES[resource].cap, fight[resource] + 1);
  };
  if (action === 'strike') add('grit');
  else if (!fight.statuses.player.cursed) add('focus');
  if (winner === 'opponent') add('grit');
  if (action !== 'dodge') add('tempo');
  else if (!terms.cleanDodge) fight.tempo = 0;
  fight.lastAction = action;
}

/** A status gained in `fresh` starts counting next hand. */
function tickTimers({ run }: Draft, plan: Plan, fresh: readonly RogueEvent[]): void {
  const fight = fightOf(run);
  const shieldStays =
    tweak(plan.sources, 'shieldKept') > 0 || fresh.some((event) => event.type === 'changed' && event.what === 'shield');
  for (const side of SIDES) {
    const timers = fight.statuses[side];
    for (const status of STATUS_IDS) {
      const hands = timers[status];
      if (hands === undefined || (status === 'shield' && shieldStays)) continue;
      if (fresh.some((event) => event.type === 'status' && event.side === side && event.status === status)) continue;
      if (hands > 1) timers[status] = hands - 1;
      else delete timers[status];
    }
  }
  if (!fight.statuses.player.shield) fight.shield = 0;
}

/** Resolves the hand. A preview passes its own `judge`, to see what would follow from a showdown without holding one. */
export function resolveHand(draft: Draft, action: Action, judge: (draft: Draft) => Verdict = showDown): void {
  const plan = planClash(nowOf(draft.run), action);
  const { fight, hand } = plan;
  emit(draft, { type: 'acted', action, pot: plan.pot, odds: plan.odds(), edge: plan.edge });
  if (plan.actions.includes('guard')) change(draft, 'shield', 'guard', plan.shieldHeld - fight.shield);
  const verdict = plan.showdown ? judge(draft) : null;
  const winner = verdict?.winner ?? null;
  const bleeding = hand.bonus ? [] : SIDES.filter((side) => fight.statuses[side].bleed);
  const firstFresh = draft.events.length;
  dealDamage(draft, plan, verdict);
  const resolved: Resolved = { ...plan, winner };
  runHooks(draft, plan, (hooks) => hooks.onResolve?.(resolved));
  if (plan.gainsPressure) applyEffect(draft, 'guard', become('pressure'));
  for (const side of bleeding) {
    changeHp(draft, side, 'bleed', -FIGHT.bleed - (side === 'opponent' ? tweak(plan.sources, 'enemyBleed') : 0));
  }
  knockOut(draft, plan);
  payIncome(draft, plan, winner);
  tickTimers(draft, plan, draft.events.slice(firstFresh));
}
