import { at } from '../../../play/lists.ts';
import { EVENT_IDS } from '../content/ids.ts';
import { RUN } from '../content/numbers.ts';
import { outcomeOf } from './choices.ts';
import { dealNextHand, startFight } from './deal.ts';
import { type Draft, emit } from './draft.ts';
import { change, changeHp, grant } from './effects.ts';
import { enemyPool } from './map.ts';
import { CHOICE_SIZE, drawOffers, drawRelics, drawRewards, offersOf, stockShop } from './offers.ts';
import { sourcesOf, tweak } from './sources.ts';
import type { Fight, MoveOf, SceneOf } from './types.ts';

/** How the run passes from one scene to the next. */

export function travel(draft: Draft, lane: number): void {
  const { run, chance } = draft;
  const { kind, enemy } = at(at(run.floors, run.path.length).nodes, lane);
  run.path = [...run.path, lane];
  if (kind === 'event') {
    const unseen = EVENT_IDS.filter((id) => !run.seenEvents.includes(id));
    const id = chance.pick('event', unseen.length > 0 ? unseen : EVENT_IDS);
    run.seenEvents = [...run.seenEvents, id];
    run.scene = { kind, id, chosen: null };
  } else if (kind === 'shop') {
    run.scene = stockShop(run, chance);
  } else if (enemy) {
    if (kind === 'boss') changeHp(draft, 'player', 'rest', RUN.restBeforeBoss + tweak(sourcesOf(run), 'rest'));
    startFight(draft, enemy, kind);
  }
  if (!enemy) emit(draft, { type: 'entered', kind });
}

function endRun(draft: Draft, over: Omit<SceneOf<'over'>, 'kind'>): void {
  draft.run.scene = { kind: 'over', ...over };
  emit(draft, { type: 'ended', end: over.end });
}

function leaveNode(draft: Draft): void {
  const { run } = draft;
  if (run.path.length < run.floors.length) run.scene = { kind: 'map' };
  else endRun(draft, { end: 'won', by: null });
}

function claimSpoils(draft: Draft, { rank, end }: Fight): void {
  const { run, chance } = draft;
  const knockedOut = end === 'knockout';
  const gold = Math.floor(RUN.spoils[rank] / (knockedOut ? 1 : 2));
  const [relic = null] = knockedOut && rank === 'elite' ? drawRelics(run, chance, 1) : [];
  if (knockedOut && rank !== 'fight') run.stats[rank === 'boss' ? 'bosses' : 'elites']++;
  if (run.path.length === run.floors.length) {
    leaveNode(draft);
    return;
  }
  change(draft, 'gold', 'spoils', gold);
  if (relic) grant(draft, { kind: 'relic', id: relic });
  if (rank === 'boss') changeHp(draft, 'player', 'rest', run.maxHp);
  const offers = rank === 'boss' ? drawOffers(run, chance, 'relic', CHOICE_SIZE) : drawRewards(run, chance);
  run.scene = { kind: 'reward', gold, relic, offers: knockedOut ? offers : [] };
}

export function take(draft: Draft, { offer: index, replace }: MoveOf<'take'>): void {
  const { run } = draft;
  const { offer, price } = at(offersOf(run), index);
  run.gold -= price;
  if (replace) emit(draft, { type: 'lost', id: replace });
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
  if (scene.kind === 'fight') {
    if (!scene.end) dealNextHand(draft);
    else if (scene.end === 'fell' || scene.end === 'outlasted') endRun(draft, { end: scene.end, by: scene.enemy });
    else claimSpoils(draft, scene);
    return;
  }
  const next = scene.kind === 'event' && outcomeOf(scene)?.leadsTo;
  if (!next) leaveNode(draft);
  else if (next === 'elite') startFight(draft, chance.pick('enemy', enemyPool(run.unlocked)), next);
  else run.scene = { kind: 'reward', gold: 0, relic: null, offers: drawOffers(run, chance, next, CHOICE_SIZE) };
}
