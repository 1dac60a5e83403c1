// The fields of a scenario's `start` at this table.
import type * as v from 'valibot';
import { SIDES } from '../../play/rules.ts';
import { fields, flag, listOf, oneOf, optional, whole } from '../../play/scenario-fields.ts';
import { CARD_IDS, CARDS, type Role } from './rules/cards.ts';
import { MOST_HEALTH, RULE_SET_IDS, RULE_SETS } from './rules/rule-sets.ts';
import { type ActionId, MAX_WILL, OPPONENT_IDS, TURN_LIMIT } from './rules/types.ts';

function plays(role: Role): v.GenericSchema<unknown, ActionId[]> {
  return listOf(oneOf([...CARD_IDS.filter((card) => CARDS[card].role === role), 'skip']), 0, TURN_LIMIT);
}

const duellist = {
  health: optional(
    whole(1, MOST_HEALTH),
    `Up to one more than the rules give. Left out, ${RULE_SETS.standard.health}, or ${RULE_SETS['bare-steel'].health} under Bare Steel.`,
    { label: 'Hearts' },
  ),
  will: optional(whole(0, MAX_WILL), 'What pays for cards, as the first turn opens, income included.'),
  willList: optional(
    listOf(whole(0, MAX_WILL), 0, MAX_WILL + 1),
    'What else its Will may be, for all that the other side knows. Left out, both sides know it.',
    { label: 'Will list', isSet: true },
  ),
  mustAttack: optional(flag, 'Skipped their last attack, and so cannot skip the next.'),
};

export const schema = fields({
  rules: optional(oneOf(RULE_SET_IDS), 'Bare Steel has more hearts, more Will and harder blows. Left out, standard.'),
  first: optional(oneOf(SIDES), 'Left out, the player.', { label: 'Attacks first' }),
  turn: optional(
    whole(1, TURN_LIMIT),
    `The turn to start on. The match ends after turn ${TURN_LIMIT}, so a late one sets a time limit.`,
  ),
  player: optional(fields(duellist), 'The player’s side.'),
  opponent: optional(
    fields({
      id: optional(oneOf(OPPONENT_IDS), 'Who plays. Left out, classic.', { label: 'Duellist' }),
      ...duellist,
      attacks: optional(plays('attacker'), 'What it plays on each of its attacks, if the rules allow it then.'),
      defences: optional(plays('defender'), 'What it answers each attack with, if the rules allow it then.'),
    }),
    'The opponent’s side.',
  ),
});
export type Start = v.InferOutput<typeof schema>;
