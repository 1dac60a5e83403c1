import { SIDES } from '../../../play/rules.ts';
import { foeIn, leastHpOf } from '../content/foes.ts';
import { type Action, STATUS_IDS } from '../content/ids.ts';
import { become, type Made, percentOf, type Resolved, type Win } from '../content/kit.ts';
import { FIGHT, RESOURCES, type Resource } from '../content/numbers.ts';
import { RELICS } from '../content/relics.ts';
import { score } from '../poker/evaluator.ts';
import { type Plan, planClash, rakeOf, total } from './clash.ts';
import { damageLines, goldFor, harmLines, madeNow, playingMarks } from './damage.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { applyEffect, change, changeEnemyHp, changeHp, runHooks, turnCard } from './effects.ts';
import { oddsOf } from './odds.ts';
import { enemyEdgeFrom, isStrong } from './reads.ts';
import { marksOn, nowOf, seizedRelics, tweak } from './sources.ts';
import type { DamageLine, RogueEvent, Winner } from './types.ts';

export interface Verdict {
  readonly winner: Winner;
  readonly enemyEdge: number;
  readonly made: Made;
}

function showDown(draft: Draft, plan: Plan): Verdict {
  const { fight, hand } = plan;
  // Frozen before the reveals.
  const enemyEdge = enemyEdgeFrom(oddsOf(fight, 'opponent'), isStrong(fight));
  while (hand.faceUp < 5) turnCard(draft);
  const higher = score([...hand.hole, ...hand.board]) - score([...hand.enemyHole, ...hand.board]);
  const lead = foeIn(fight).lowball ? -higher : higher;
  const winner = lead === 0 ? 'tie' : lead > 0 ? 'player' : 'opponent';
  const made = { ...madeNow(plan), strong: isStrong(fight) };
  emit(draft, { type: 'showdown', hole: hand.enemyHole, winner, enemyEdge, strong: made.strong, rank: made.rank });
  return { winner, enemyEdge, made };
}

function land(draft: Draft, lines: readonly DamageLine[]): void {
  for (const line of lines) emit(draft, { type: 'counted', ...line });
  if (lines[0]) changeHp(draft, lines[0].side, 'pot', -total(lines));
}

function dealDamage(draft: Draft, plan: Plan, verdict: Verdict | null): void {
  const fight = fightOf(draft.run);
  const { player, opponent } = fight.statuses;
  const dealt = !verdict || verdict.winner === 'player' ? damageLines(plan, verdict?.made ?? madeNow(plan)) : [];
  const taken = !verdict || verdict.winner === 'opponent' ? harmLines(plan, verdict?.enemyEdge ?? 0) : [];
  if (plan.actions.includes('strike')) delete player.pressure;
  if (plan.hand.intent === 'strike') delete opponent.pressure;
  if (verdict?.winner === 'player') delete player.cursed;
  const spare = total(dealt) - (fight.enemyHp - leastHpOf(fight));
  land(draft, dealt);
  land(draft, taken);
  if (taken.some(({ cause }) => cause === 'shield')) {
    fight.shield = 0;
    delete player.shield;
  }
  const { onCredit } = plan.hand;
  const cause = onCredit ? 'credit' : 'overkill';
  const percent = 100 + (onCredit ? tweak(plan.sources, 'creditGold') : 0);
  change(draft, 'gold', cause, percentOf(goldFor(cause, spare, fight.enemyMaxHp), percent));
  if (!onCredit) draft.run.stats.bestHit = Math.max(draft.run.stats.bestHit, total(dealt));
  change(draft, 'gold', 'blind', plan.pocketed);
}

function followShowdown(draft: Draft, plan: Plan, { winner, made }: Verdict): void {
  if (winner === 'player') {
    const win: Win = { ...plan, ...made };
    runHooks(draft, [...playingMarks(plan, made), ...plan.sources], (hooks) => hooks.onWin?.(win));
    fightOf(draft.run).wonWith = [...plan.fight.wonWith, made.rank];
  } else if (winner === 'opponent' && !tweak(plan.sources, 'marksKept')) {
    for (const { cause, hooks, card } of marksOn(plan, plan.hand.hole))
      if (hooks.isFragile) emit(draft, { type: 'edited', cause, from: card, to: card, mark: null });
  }
}

/** Whether the player still stands, if need be by burning a relic. */
function survives(draft: Draft): boolean {
  const { run } = draft;
  const saviour = run.hp === 0 && run.relics.find((id) => RELICS[id].revives && !seizedRelics(run).includes(id));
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
    if (!hand.onCredit) runHooks(draft, plan.sources, (hooks) => hooks.onKnockout?.(plan));
    if (hand.number >= FIGHT.minHands || run.isLone) emit(draft, { type: 'fightEnded', end: 'knockout' });
    else if (!hand.onCredit) emit(draft, { type: 'broken' });
  } else if (!survives(draft)) {
    emit(draft, { type: 'fightEnded', end: 'fell' });
  } else if (hand.number >= FIGHT.maxHands) {
    if (fight.rank !== 'boss') changeHp(draft, 'player', 'rake', -rakeOf(plan));
    const end = fight.rank === 'boss' ? 'outlasted' : 'raked';
    emit(draft, { type: 'fightEnded', end: survives(draft) ? end : 'fell' });
  } else if (foeIn(fight).second && fight.enemyHp * 2 <= fight.enemyMaxHp) emit(draft, { type: 'secondPhase' });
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
export function resolveHand(
  draft: Draft,
  action: Action,
  judge: (draft: Draft, plan: Plan) => Verdict = showDown,
): void {
  const plan = planClash(nowOf(draft.run), action);
  const { fight } = plan;
  emit(draft, { type: 'acted', action, pot: plan.pot, odds: plan.odds(), edge: plan.edge });
  if (plan.actions.includes('guard')) change(draft, 'shield', 'guard', plan.shieldHeld - fight.shield);
  const verdict = plan.showdown ? judge(draft, plan) : null;
  const winner = verdict?.winner ?? null;
  const bleeding = SIDES.filter((side) => fight.statuses[side].bleed);
  const firstFresh = draft.events.length;
  dealDamage(draft, plan, verdict);
  if (verdict) followShowdown(draft, plan, verdict);
  const resolved: Resolved = { ...plan, winner };
  runHooks(draft, plan.sources, (hooks) => hooks.onResolve?.(resolved));
  if (plan.gainsPressure) applyEffect(draft, 'guard', become('pressure'));
  if (bleeding.includes('player')) changeHp(draft, 'player', 'bleed', -FIGHT.bleed);
  if (bleeding.includes('opponent'))
    changeEnemyHp(draft, 'bleed', -FIGHT.enemyBleed - tweak(plan.sources, 'enemyBleed'));
  knockOut(draft, plan);
  payIncome(draft, plan, winner);
  tickTimers(draft, plan, draft.events.slice(firstFresh));
}
