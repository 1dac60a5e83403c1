import * as v from 'valibot';
import { SIDES } from '../../../play/rules.ts';
import { between } from '../../../play/schemas.ts';
import { ACTIONS, CAUSES, FOE_IDS, MARK_IDS, RELIC_IDS, SKILL_IDS, STATUS_IDS } from '../content/ids.ts';
import { type Card, DECK } from '../poker/cards.ts';
import { HAND_RANKING, SUIT_NAMES } from '../poker/hands.ts';

/** The parts that states, moves, events and profiles are made of. */

export const whole = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(whole, v.minValue(0));
export const list = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> => v.array(item);
export const card = v.picklist(DECK);
export const cards = (length: number): v.GenericSchema<unknown, readonly Card[]> =>
  v.pipe(v.array(card), v.length(length));
/** Indexes `HAND_RANKING`. */
export const handRank = between(0, HAND_RANKING.length - 1);
export const side = v.picklist(SIDES);
export const action = v.picklist(ACTIONS);
export const cause = v.picklist(CAUSES);
export const skill = v.picklist(SKILL_IDS);
export const relic = v.picklist(RELIC_IDS);
export const mark = v.picklist(MARK_IDS);
export const status = v.picklist(STATUS_IDS);
export const foe = v.picklist(FOE_IDS);
export const fightEnd = v.picklist(['knockout', 'raked', 'fell', 'outlasted']);
export const runEnd = v.picklist(['won', 'fell', 'outlasted']);
export const ownedSkill = v.object({ id: skill, upgraded: v.boolean() });

/** A change to as many as `count` cards of the deck. */
export const edit = v.variant('kind', [
  v.object({ kind: v.picklist(['remove', 'promote']), count }),
  v.object({ kind: v.literal('mark'), mark, count }),
  v.object({ kind: v.literal('dye'), suit: between(0, SUIT_NAMES.length - 1), count }),
]);

export const offer = v.variant('kind', [
  v.object({ kind: v.literal('skill'), id: skill }),
  v.object({ kind: v.literal('upgrade'), id: skill }),
  v.object({ kind: v.literal('relic'), id: relic }),
  v.object({ kind: v.literal('heal'), amount: count }),
  v.object({ kind: v.literal('gold'), amount: count }),
  v.object({ kind: v.literal('level'), rank: handRank }),
  /** Cards that join the deck, all with this mark. */
  v.object({ kind: v.literal('cards'), cards: list(card), mark }),
  v.object({ kind: v.literal('edit'), edit }),
]);

const seen = v.object({ strong: count, weak: count });
/** What one enemy has shown down: after each bet, and after its tell. */
export const notes = v.object({ strike: seen, guard: seen, tell: seen });

export const stake = { action, pot: count, odds: count, edge: count };
/** `rank` is the one that the player's five are paid as. */
export const showdown = {
  winner: v.picklist([...SIDES, 'tie']),
  enemyEdge: count,
  strong: v.boolean(),
  rank: handRank,
};

/**
 * One cause's share of the damage that `side` takes: the amounts add up to it. A line with `plus` added that to the Mult,
 * and one with `times` multiplied it. Any other added its amount to the Pot. `card` is the one whose mark acted.
 */
export const line = {
  side,
  cause,
  amount: whole,
  plus: v.optional(v.number()),
  times: v.optional(v.number()),
  card: v.optional(card),
};
