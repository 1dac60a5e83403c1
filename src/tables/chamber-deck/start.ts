// The fields of a scenario's `start` at this table.
import * as v from 'valibot';
import { complaint } from '../../play/json-file.ts';
import { SIDES } from '../../play/rules.ts';
import { fields, flag, hinted, listOf, MOST_SCRIPTED, oneOf, optional, whole } from '../../play/scenario-fields.ts';
import { SLOTS } from './rules/drum.ts';
import { RULE_SET_IDS } from './rules/rule-sets.ts';
import { ALL_DEALER_IDS, CARD_IDS, HAND_SIZE, MAX_HEALTH, STARTING_HEALTH } from './rules/types.ts';

export const MOST_ROUNDS = 999;

const chambers = (least: number): v.GenericSchema<unknown, number[]> =>
  hinted(listOf(whole(1, SLOTS), least, SLOTS), { isSet: true });
const hand = hinted(listOf(oneOf(CARD_IDS), HAND_SIZE, HAND_SIZE), { isSet: true });
const pocket = v.union([flag, oneOf(CARD_IDS)], (issue) =>
  complaint(issue, `true, false or one of: ${CARD_IDS.join(', ')}`),
);
const duellist = {
  health: optional(whole(1, MAX_HEALTH), `Left out, ${STARTING_HEALTH}.`, { label: 'Hearts' }),
  guard: optional(flag, 'Starts with a guard, which stops one live round.'),
  pocket: optional(pocket, 'Has a pocket for a spare card: an empty one, or one that holds this card.'),
  hands: optional(
    listOf(hand, 0, MOST_SCRIPTED),
    'Three cards for each turn. When they run out, hands are dealt by chance.',
  ),
};

export const schema = fields({
  rules: optional(
    oneOf(RULE_SET_IDS),
    'Standard loads one live round, High Stakes two and Three Live three. Left out, standard.',
  ),
  first: optional(oneOf(SIDES), 'Left out, the player.', { label: 'Moves first' }),
  round: optional(whole(1, MOST_ROUNDS), 'Counts the loads of the drum, and changes no rule. Left out, 1.', {
    isRare: true,
  }),
  player: optional(fields(duellist), 'The player’s side.'),
  opponent: optional(
    fields({
      id: optional(oneOf(ALL_DEALER_IDS), 'Who plays. Left out, the house.', { label: 'Dealer' }),
      ...duellist,
    }),
    'The dealer’s side.',
  ),
  drum: optional(
    fields({
      live: optional(chambers(1), 'As many as the rules load. Left out, chance decides.', { label: 'Live chambers' }),
      next: optional(whole(1, SLOTS), 'The chamber that fires next. Left out, 1.', { label: 'Next chamber' }),
      seen: optional(whole(0, SLOTS - 1), 'How many chambers just before the next both sides know. Left out, all.'),
      known: optional(chambers(0), 'In place of seen: the chambers that both sides know, wherever they are.', {
        label: 'Known chambers',
      }),
      reloads: optional(listOf(chambers(1), 0, MOST_SCRIPTED), 'The live chambers of each later load or Wild Spin.'),
    }),
    'Its six chambers, and what is known of them.',
  ),
});
export type Start = v.InferOutput<typeof schema>;
