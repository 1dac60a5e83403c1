import { at } from '../../../play/lists.ts';
import { flopOf, hasRank } from '../content/card-changes.ts';
import type { Cause } from '../content/ids.ts';
import type { Redraw } from '../content/kit.ts';
import { type Card, DECK, rankOf } from '../poker/cards.ts';
import { type Draft, emit, fightOf } from './draft.ts';
import { sourcesOf, tweak } from './sources.ts';
import type { Hand, Run } from './types.ts';
import type { Refusal } from './view-types.ts';

function unseenIn(hand: Readonly<Hand>): Card[] {
  const seen = [...hand.hole, ...hand.board.slice(0, hand.faceUp), ...hand.discards];
  return DECK.filter((card) => !seen.includes(card));
}

/** The cards that nobody has been dealt. Which they are is a secret, but not how many. */
function stubOf(hand: Readonly<Hand>): Card[] {
  const hidden = [...hand.enemyHole, ...hand.board.slice(hand.faceUp), ...hand.enemyDiscards];
  return unseenIn(hand).filter((card) => !hidden.includes(card));
}

/** What the card may become, or null if it is simply the next of the stub. It reads only cards that the player has seen. */
function candidatesFor(run: Run, { place, fits }: Redraw): Card[] | null {
  const { hand } = fightOf(run);
  if (fits) return unseenIn(hand).filter(fits);
  if (place !== 'hole') return null;
  const own = unseenIn(hand).filter((card) => run.deck.includes(card));
  const pairing = own.filter((card) => hasRank(flopOf(hand), rankOf(card)));
  return pairing.length > 0 && tweak(sourcesOf(run), 'pairingRedraws') ? pairing : own;
}

/** Why a redraw would change nothing. */
export function refuseRedraw(run: Run, effect: Redraw): Refusal {
  const { hand } = fightOf(run);
  if (effect.fits?.(at(hand[effect.place], effect.index))) return 'That card is already what it would become.';
  if (candidatesFor(run, effect)?.length === 0)
    return effect.fits ? 'No such card is left to draw.' : 'Your deck has no card left to draw.';
  return stubOf(hand).length === 0 ? 'No card is left to draw.' : null;
}

/**
 * A card that must fit, or come from the player's deck, is drawn from all that the player has not seen, and if it lies face
 * down somewhere, a spare takes its place there. Drawing it from the stub would hint at the hidden cards, and make the Odds false.
 */
export function redraw(draft: Draft, cause: Cause, effect: Redraw): void {
  const { run, chance } = draft;
  if (refuseRedraw(run, effect)) return;
  const { place, index } = effect;
  const { hand } = fightOf(run);
  const from = at(hand[place], index);
  const spare = chance.pick('redraw', stubOf(hand));
  const candidates = candidatesFor(run, effect);
  const to = candidates ? chance.pick('fitting', candidates) : spare;
  for (const pile of ['enemyHole', 'board', 'enemyDiscards'] as const) {
    hand[pile] = hand[pile].map((card): Card => (card === to ? spare : card));
  }
  hand[place] = hand[place].with(index, to);
  if (place !== 'hole') hand.enemyDiscards = [...hand.enemyDiscards, from];
  if (place === 'enemyHole') return;
  hand.discards = [...hand.discards, from];
  emit(draft, { type: 'swapped', cause, from, to });
}
