import { at } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import { leastHpOf } from '../content/foes.ts';
import { type Cause, RELIC_IDS } from '../content/ids.ts';
import type { Effect, Hooks } from '../content/kit.ts';
import { FIGHT, RESOURCES } from '../content/numbers.ts';
import { editUnasked, openEdit } from './deck.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { drawOffers, drawRelics } from './offers.ts';
import { redraw } from './redraw.ts';
import { type Source, sourcesOf, tweak } from './sources.ts';
import type { EventOf, Offer, Run } from './types.ts';

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Healing never raises the fallen, and the player cannot fall outside a fight or in its first hands. */
export function changeHp(draft: Draft, side: Side, cause: Cause, amount: number): void {
  const { run } = draft;
  const canFall = run.scene.kind === 'fight' && run.scene.hand.number >= FIGHT.minHands;
  const [hp, min, max] =
    side === 'player'
      ? [run.hp, canFall ? 0 : 1, run.maxHp]
      : [fightOf(run).enemyHp, leastHpOf(fightOf(run)), fightOf(run).enemyMaxHp];
  const change = hp === 0 ? 0 : clamp(hp + amount, min, max) - hp;
  if (change) emit(draft, { type: 'hp', side, cause, amount: change });
}

/** By a percentage of its max HP, and at least 1. */
export function changeEnemyHp(draft: Draft, cause: Cause, percent: number): void {
  changeHp(
    draft,
    'opponent',
    cause,
    Math.sign(percent) * Math.ceil((fightOf(draft.run).enemyMaxHp * Math.abs(percent)) / 100),
  );
}

function boundsOf(run: Run, what: EventOf<'changed'>['what']): [value: number, min: number, max: number] {
  if (what === 'gold') return [run.gold, 0, Number.POSITIVE_INFINITY];
  if (what === 'maxHp') return [run.maxHp, 1, Number.POSITIVE_INFINITY];
  const cap = what === 'shield' ? FIGHT.shieldCap + tweak(sourcesOf(run), 'shieldCap') : RESOURCES[what].cap;
  return [fightOf(run)[what], 0, cap];
}

export function change(draft: Draft, what: EventOf<'changed'>['what'], cause: Cause, wanted: number): void {
  const [value, min, max] = boundsOf(draft.run, what);
  const amount = clamp(value + wanted, min, max) - value;
  // A full Shield still has its timer reset.
  if (amount || what === 'shield') emit(draft, { type: 'changed', cause, what, amount });
  if (what === 'maxHp') changeHp(draft, 'player', cause, Math.max(0, amount));
}

export function grant(draft: Draft, offer: Offer): void {
  const { run } = draft;
  if (offer.kind === 'heal') changeHp(draft, 'player', 'spoils', offer.amount);
  else if (offer.kind === 'gold') change(draft, 'gold', 'spoils', offer.amount);
  else if (offer.kind === 'level') emit(draft, { type: 'levelled', cause: 'spoils', rank: offer.rank });
  else if (offer.kind === 'edit') openEdit(draft, offer.edit);
  else if (offer.kind === 'cards')
    for (const to of offer.cards) emit(draft, { type: 'edited', cause: 'spoils', from: null, to, mark: offer.mark });
  else {
    if (offer.kind === 'relic') run.relics = [...run.relics, offer.id];
    else if (offer.kind === 'skill') run.skills = [...run.skills, { id: offer.id, upgraded: false }];
    else run.skills = run.skills.map((owned) => (owned.id === offer.id ? { ...owned, upgraded: true } : owned));
    emit(draft, { type: 'gained', offer });
  }
}

export function turnCard(draft: Draft): void {
  const { hand } = fightOf(draft.run);
  emit(draft, { type: 'turned', card: at(hand.board, hand.faceUp) });
}

export function applyEffect(draft: Draft, cause: Cause, effect: Effect): void {
  const { run, chance } = draft;
  switch (effect.kind) {
    case 'hp':
      changeHp(draft, 'player', cause, effect.amount);
      break;
    case 'enemyHp':
      changeEnemyHp(draft, cause, effect.percent);
      break;
    case 'status':
      if (effect.status === 'shield' && run.scene.kind === 'fight') change(draft, 'shield', cause, FIGHT.shieldCap);
      else emit(draft, { type: 'status', side: effect.side, cause, status: effect.status });
      break;
    case 'redraw':
      redraw(draft, cause, effect);
      break;
    case 'showTurn':
      if (fightOf(run).hand.faceUp === 3) turnCard(draft);
      break;
    case 'read':
      if (!fightOf(run).hand.isRead) emit(draft, { type: 'read', cause });
      break;
    case 'level':
      emit(draft, { type: 'levelled', cause, rank: effect.rank });
      break;
    case 'edit':
      editUnasked(draft, cause, effect);
      break;
    case 'grow':
      for (const relic of run.relics) if (relic === cause) emit(draft, { type: 'grew', relic, amount: effect.times });
      break;
    case 'readySkills':
      fightOf(run).readyAt = {};
      break;
    case 'relic': {
      // A relic that was just traded in is never the one handed back.
      const tradedIn = RELIC_IDS.filter((id) => draft.events.some((event) => event.type === 'lost' && event.id === id));
      const holder = { ...run, relics: [...run.relics, ...tradedIn] };
      for (const id of drawRelics(holder, chance, 1, effect.rarity)) grant(draft, { kind: 'relic', id });
      break;
    }
    case 'upgrade':
      for (const offer of drawOffers(run, chance, 'upgrade', 1)) grant(draft, offer);
      break;
    case 'loseRelic':
      for (const id of run.relics.slice(-1)) emit(draft, { type: 'lost', id });
      break;
    default:
      if (effect.amount) change(draft, effect.kind, cause, effect.amount);
  }
}

/** Runs one hook of every source. Each sees what those before it did. */
export function runHooks(draft: Draft, sources: readonly Source[], call: (hooks: Hooks) => Effect[] | undefined): void {
  for (const { cause, hooks } of sources) for (const effect of call(hooks) ?? []) applyEffect(draft, cause, effect);
}
