import { at } from '../../../play/lists.ts';
import { EVENT_IDS } from '../content/ids.ts';
import { RUN } from '../content/numbers.ts';
import { outcomeOf } from './choices.ts';
import { dealNextHand, startFight } from './deal.ts';
import { openEdit } from './deck.ts';
import { type Draft, emit } from './draft.ts';
import { change, changeHp, grant, runHooks } from './effects.ts';
import { enemyPool, withNextAct } from './map.ts';
import { CHOICE_SIZE, drawDeckRewards, drawOffers, drawRelics, drawRewards, offersOf, stockShop } from './offers.ts';
import { sourcesOf, tweak } from './sources.ts';
import type { Fight, MapNode, MoveOf, Offer, Run, SceneOf } from './types.ts';

/** How the run passes from one scene to the next. */

export function nodeOf({ floors, path }: Run): MapNode {
  return at(at(floors, path.length - 1).nodes, at(path, path.length - 1));
}

export function travel(draft: Draft, lane: number): void {
  const { run, chance } = draft;
  run.path = [...run.path, lane];
  const { kind, enemy, hp } = nodeOf(run);
  if (kind === 'event') {
    const unseen = EVENT_IDS.filter((id) => !run.seenEvents.includes(id));
    const id = chance.pick('event', unseen.length > 0 ? unseen : EVENT_IDS);
    run.seenEvents = [...run.seenEvents, id];
    run.scene = { kind, id, chosen: null };
  } else if (kind === 'shop') {
    run.scene = stockShop(run, chance);
  } else if (enemy) {
    if (kind === 'boss') changeHp(draft, 'player', 'rest', RUN.restBeforeBoss + tweak(sourcesOf(run), 'rest'));
    startFight(draft, enemy, kind, hp);
  }
  if (!enemy) emit(draft, { type: 'entered', kind });
}

/** A run that went on after its win is still a win, however it ends. */
function endRun(draft: Draft, over: Omit<SceneOf<'over'>, 'kind'>): void {
  const end = draft.run.endless === 'on' ? 'won' : over.end;
  draft.run.scene = { kind: 'over', end, by: over.by };
  draft.run.edit = null;
  emit(draft, { type: 'ended', end });
}

function leaveNode(draft: Draft): void {
  const { run } = draft;
  const { scene } = run;
  if (scene.kind === 'reward' && scene.later.length > 0) run.scene = rewardOf(scene.later);
  else if (run.path.length < run.floors.length) run.scene = { kind: 'map' };
  else if (run.endless === 'open' && scene.kind !== 'victory') run.scene = { kind: 'victory' };
  else endRun(draft, { end: 'won', by: null });
}

function rewardOf(offers: readonly Offer[]): SceneOf<'reward'> {
  return { kind: 'reward', gold: 0, relic: null, offers, later: [] };
}

function paySpoils(draft: Draft, rank: Fight['rank'], knockedOut: boolean): void {
  const { run, chance } = draft;
  if (run.endless === 'on' && run.path.length === run.floors.length)
    run.floors = withNextAct(chance, run.unlocked, run.floors);
  if (run.path.length === run.floors.length) {
    leaveNode(draft);
    return;
  }
  const gold = Math.floor(RUN.spoils[rank] / (knockedOut ? 1 : 2));
  const [relic = null] = knockedOut && rank === 'elite' ? drawRelics(run, chance, 1) : [];
  change(draft, 'gold', 'spoils', gold);
  if (relic) grant(draft, { kind: 'relic', id: relic });
  const offers =
    rank === 'boss'
      ? drawRelics(run, chance, CHOICE_SIZE, 'rare').map((id): Offer => ({ kind: 'relic', id }))
      : drawRewards(run, chance);
  const deckOffers = drawDeckRewards(run, chance);
  // Paying the Rake forfeits the first choice only, so that one bad fight does not end a build.
  const hasFirst = knockedOut && offers.length > 0;
  run.scene = {
    kind: 'reward',
    gold,
    relic,
    offers: hasFirst ? offers : deckOffers,
    later: hasFirst ? deckOffers : [],
  };
}

/** It comes once, as soon as the boss has fallen. */
function restAfterBoss(draft: Draft, { rank, enemyHp, hand }: Fight): void {
  if (rank === 'boss' && enemyHp === 0 && !hand.onCredit) changeHp(draft, 'player', 'rest', RUN.restAfterBoss);
}

function claimSpoils(draft: Draft, { rank, end }: Fight): void {
  const knockedOut = end === 'knockout';
  if (knockedOut && rank !== 'fight') draft.run.stats[rank === 'boss' ? 'bosses' : 'elites']++;
  paySpoils(draft, rank, knockedOut);
}

export function stay(draft: Draft): void {
  draft.run.endless = 'on';
  paySpoils(draft, 'boss', true);
}

export function shiftRelic({ run }: Draft, { relic }: MoveOf<'shift'>): void {
  const place = run.relics.indexOf(relic);
  run.relics = run.relics.toSpliced(place - 1, 2, relic, at(run.relics, place - 1));
}

export function take(draft: Draft, { offer: index, replace }: MoveOf<'take'>): void {
  const { run } = draft;
  const { offer, price } = at(offersOf(run), index);
  run.gold -= price;
  if (replace) emit(draft, { type: 'lost', id: replace });
  if (run.scene.kind === 'shop') runHooks(draft, sourcesOf(run), (hooks) => hooks.onPurchase?.());
  grant(draft, offer);
  if (run.scene.kind !== 'shop') leaveNode(draft);
  else
    run.scene = {
      kind: 'shop',
      stock: run.scene.stock.map((item, each) => (each === index ? { ...item, sold: true } : item)),
    };
}

export function goOn(draft: Draft): void {
  const { run, chance } = draft;
  const { scene } = run;
  if (run.edit) {
    run.edit = null;
    return;
  }
  if (scene.kind === 'fight') {
    restAfterBoss(draft, scene);
    if (!scene.end) dealNextHand(draft);
    else if (scene.end === 'fell' || scene.end === 'outlasted') endRun(draft, { end: scene.end, by: scene.enemy });
    else claimSpoils(draft, scene);
    return;
  }
  const { leadsTo: next, edit } = (scene.kind === 'event' && outcomeOf(scene)) || {};
  if (edit) openEdit(draft, edit);
  if (!next) leaveNode(draft);
  else if (next === 'elite') startFight(draft, chance.pick('enemy', enemyPool(run.unlocked)), next, nodeOf(run).hp);
  else run.scene = rewardOf(drawOffers(run, chance, next, CHOICE_SIZE));
}
