import { at } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import { type Cause, RELIC_IDS } from '../content/ids.ts';
import type { Effect, Hooks } from '../content/kit.ts';
import { FIGHT, RESOURCES } from '../content/numbers.ts';
import { type Card, DECK } from '../poker/cards.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { drawOffers, drawRelics } from './offers.ts';
import { type Now, sourcesOf, tweak } from './sources.ts';
import type { EventOf, Hand, Offer, Run } from './types.ts';
import type { Refusal } from './view-types.ts';

type Redraw = Extract<Effect, { kind: 'redraw' }>;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** Healing never raises the fallen, and the player cannot fall outside a fight or in its first hands. */
export function changeHp(draft: Draft, side: Side, cause: Cause, amount: number): void {
  const { run } = draft;
  const canFall = run.scene.kind === 'fight' && run.scene.hand.number >= FIGHT.minHands;
  const [hp, min, max] =
    side === 'player' ? [run.hp, canFall ? 0 : 1, run.maxHp] : [fightOf(run).enemyHp, 0, fightOf(run).enemyMaxHp];
  const change = hp === 0 ? 0 : clamp(hp + amount, min, max) - hp;
  if (change) emit(draft, { type: 'hp', side, cause, amount: change });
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
  else {
    if (offer.kind === 'relic') run.relics = [...run.relics, offer.id];
    else if (offer.kind === 'skill') run.skills = [...run.skills, { id: offer.id, upgraded: false }];
    else run.skills = run.skills.map((owned) => (owned.id === offer.id ? { ...owned, upgraded: true } : owned));
    emit(draft, { type: 'gained', offer });
  }
}

function unseenIn(hand: Readonly<Hand>): Card[] {
  const seen = [...hand.hole, ...hand.board.slice(0, hand.faceUp), ...hand.discards];
  return DECK.filter((card) => !seen.includes(card));
}

/** Why a redraw would change nothing. It reads only cards that the player has seen. */
export function refuseRedraw(hand: Readonly<Hand>, { place, index, fits }: Redraw): Refusal {
  if (!fits) return null;
  if (fits(at(hand[place], index))) return 'That card is already what it would become.';
  return unseenIn(hand).some(fits) ? null : 'No such card is left in the deck.';
}

/**
 * A card that must fit is drawn from all that the player has not seen, and if it lies face down somewhere, a spare takes
 * its place there. Drawing it from the stub would hint at the hidden cards, and make the Odds false.
 */
function redraw(draft: Draft, cause: Cause, effect: Redraw): void {
  const { place, index, fits } = effect;
  const { hand } = fightOf(draft.run);
  const from = at(hand[place], index);
  const hidden = [...hand.enemyHole, ...hand.board.slice(hand.faceUp), ...hand.enemyDiscards];
  const unseen = unseenIn(hand);
  const spare = draft.chance.pick(
    'redraw',
    unseen.filter((card) => !hidden.includes(card)),
  );
  if (refuseRedraw(hand, effect)) return;
  const to = fits ? draft.chance.pick('fitting', unseen.filter(fits)) : spare;
  for (const pile of ['enemyHole', 'board', 'enemyDiscards'] as const) {
    hand[pile] = hand[pile].map((card): Card => (card === to ? spare : card));
  }
  hand[place] = hand[place].with(index, to);
  if (place !== 'hole') hand.enemyDiscards = [...hand.enemyDiscards, from];
  if (place === 'enemyHole') return;
  hand.discards = [...hand.discards, from];
  emit(draft, { type: 'swapped', cause, from, to });
}

export function turnCard(draft: Draft): void {
  const { hand } = fightOf(draft.run);
  emit(draft, { type: 'turned', card: at(hand.board, hand.faceUp) });
}

export function applyEffect(draft: Draft, cause: Cause, effect: Effect): void {
  const { run, chance } = draft;
  switch (effect.kind) {
    case 'hp':
      changeHp(draft, effect.side, cause, effect.amount);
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
      change(draft, effect.kind, cause, effect.amount);
  }
}

/** Runs one hook of every source. Each sees what those before it did. */
export function runHooks(draft: Draft, { sources }: Now, call: (hooks: Hooks) => Effect[] | undefined): void {
  for (const { cause, hooks } of sources) for (const effect of call(hooks) ?? []) applyEffect(draft, cause, effect);
}
