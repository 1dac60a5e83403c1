// The fields of a scenario's `start` at this table.
import type * as v from 'valibot';
import {
  described,
  fields,
  flag,
  type Hints,
  hinted,
  listOf,
  MOST_SCRIPTED,
  oneOf,
  optional,
  whole,
} from '../../play/scenario-fields.ts';
import { EVENTS } from './content/events.ts';
import { BOSSES_BY_ACT, FOES } from './content/foes.ts';
import {
  ACTIONS,
  BOSS_IDS,
  DIFFICULTY_IDS,
  EVENT_IDS,
  FOE_IDS,
  LOADOUT_IDS,
  MARK_IDS,
  NODE_KINDS,
  RELIC_IDS,
  SKILL_IDS,
  STATUS_IDS,
} from './content/ids.ts';
import { MARKS } from './content/marks.ts';
import { NODES } from './content/nodes.ts';
import { FIGHT, RESOURCES, type Resource, RUN } from './content/numbers.ts';
import { RELICS } from './content/relics.ts';
import { skillOf } from './content/skills.ts';
import { LOADOUTS } from './content/starts.ts';
import { STATUSES } from './content/statuses.ts';
import { DECK } from './poker/cards.ts';
import { HAND_RANKING } from './poker/hands.ts';

// Acts, floors and stops are what the map's screen has room for on a phone.
export const MOST = {
  acts: BOSSES_BY_ACT.length,
  floors: 5,
  stops: 3,
  points: 999,
  enemyHp: 999_999_999,
  levels: 99,
  growth: 99_999,
} as const;
/** Such as `two-pair`, in the order of `HAND_RANKING`. */
export const RANK_IDS = HAND_RANKING.map(({ name }) => name.toLowerCase().replaceAll(' ', '-'));
const SUIT_SIGNS: Readonly<Record<string, string>> = { s: '♠', h: '♥', d: '♦', c: '♣' };

type Field<T> = v.GenericSchema<unknown, T>;
type Optional<T> = v.OptionalSchema<Field<T>, undefined>;

function named<const Id extends string>(
  ids: readonly Id[],
  about: (id: Id) => ReturnType<NonNullable<Hints['about']>>,
  allowed?: string,
): Field<Id> {
  return hinted(oneOf(ids, allowed), { about });
}

const card = named(
  DECK,
  (id) => ({ name: id.replace('T', '10').replace(/.$/, (suit) => SUIT_SIGNS[suit] ?? suit) }),
  'a rank (2-9, T, J, Q, K, A) and then a suit (s, h, d, c), such as "As"',
);
const cards = (least: number, most: number): Field<v.InferOutput<typeof card>[]> =>
  hinted(listOf(card, least, most), { item: 'Card' });
const skill = named(SKILL_IDS, (id) => skillOf({ id, upgraded: false }));
const skills = hinted(listOf(skill, 0, RUN.skillSlots), { item: 'Skill' });
const relic = named(RELIC_IDS, (id) => RELICS[id]);
const foe = named(FOE_IDS, (id) => FOES[id]);
const enemyHealth = hinted(whole(1, MOST.enemyHp), { label: 'Enemy’s HP' });
const stopNumber = whole(1, MOST.stops);

const stop = fields({
  kind: named(NODE_KINDS, (id) => NODES[id]),
  enemy: optional(foe, 'Who waits at a fight, an elite or a boss. Left out, chance decides.'),
  health: optional(enemyHealth, 'Of the enemy met here. Left out, as on that floor of a run.'),
  next: optional(listOf(stopNumber, 1, MOST.stops), 'The stops of the next floor, from 1 on the left. Left out, all.', {
    label: 'Leads to',
    isSet: true,
  }),
});
const act = fields({
  floors: described(
    listOf(hinted(listOf(stop, 1, MOST.stops), { item: 'Stop' }), 1, MOST.floors),
    'Each is a list of stops, from left to right.',
  ),
});

const hand = fields({
  player: optional(cards(2, 2), 'The player’s hole cards.'),
  opponent: optional(cards(2, 2), 'The enemy’s hole cards.', { label: 'Enemy' }),
  board: optional(cards(3, 5), 'The flop, and then the turn and the river.'),
  intent: optional(oneOf(ACTIONS), 'What the enemy means to do.'),
  trick: optional(flag, 'Whether the enemy plays its trick.'),
  tell: optional(flag, 'Whether the enemy makes its gesture, true or not.'),
});

const resource = (id: Resource): Optional<number> =>
  optional(whole(0, RESOURCES[id].cap), `Left out, ${RESOURCES[id].start}.`);
const statuses = fields(
  Object.fromEntries(STATUS_IDS.map((id) => [id, optional(whole(0, MOST.levels), STATUSES[id].text)])),
);

const underWay = fields({
  enemy: optional(foe, 'Who is fought, where the stop is an event. Left out, the stop’s.'),
  health: optional(whole(0, MOST.enemyHp), 'What the enemy has left. Left out, all.', { label: 'Enemy’s HP' }),
  secondPhase: optional(flag, 'A boss has changed its second rule.'),
  hand: optional(whole(1, FIGHT.maxHands), 'The number of this hand in the fight. Left out, 1.'),
  focus: resource('focus'),
  grit: resource('grit'),
  tempo: resource('tempo'),
  shield: optional(whole(0, MOST.points), 'The damage that the player’s Shield will stop.'),
  playerStatuses: optional(statuses, 'The hands that each has left, this one included.'),
  enemyStatuses: optional(statuses, 'The hands that each has left, this one included.'),
  cooldowns: optional(
    listOf(
      fields({ skill, ready: described(whole(1, MOST.levels), 'The hand in which it is ready again.') }),
      0,
      SKILL_IDS.length,
    ),
    'The skills that have been used.',
  ),
  lastAction: optional(oneOf(ACTIONS), 'What the player did in the last hand.', { isRare: true }),
  wonWith: optional(listOf(oneOf(RANK_IDS), 0, MOST_SCRIPTED), 'The rank of each showdown won in this fight.', {
    item: 'Rank',
    isRare: true,
  }),
  showsTurn: optional(flag, 'The fourth card of the board is face up.', { isRare: true }),
  isRead: optional(flag, 'The player knows whether the enemy is strong.', { label: 'Read', isRare: true }),
  discards: optional(cards(0, DECK.length), 'Cards that the player has seen leave this hand.', {
    isSet: true,
    isRare: true,
  }),
  enemyDiscards: optional(cards(0, DECK.length), 'Cards that the enemy has seen leave it.', {
    isSet: true,
    isRare: true,
  }),
  copies: optional(listOf(skill, 0, SKILL_IDS.length), 'What the Mirror Dealer copies in this hand.', {
    item: 'Skill',
    isRare: true,
  }),
});

const player = fields({
  loadout: optional(
    named(LOADOUT_IDS, (id) => LOADOUTS[id]),
    'Supplies whatever else is left out. Left out, drifter.',
  ),
  health: optional(whole(1, MOST.points), 'Left out, full.', { label: 'HP' }),
  maxHealth: optional(whole(1, MOST.points), 'Left out, the loadout’s.', { label: 'Max HP' }),
  gold: optional(whole(0, MOST.points), `Left out, ${RUN.gold}.`),
  skills: optional(skills, 'In place of the loadout’s skills.'),
  upgraded: optional(skills, 'Which of the skills are upgraded.'),
  relics: optional(listOf(relic, 0, RELIC_IDS.length), 'In place of the loadout’s relics. They act in this order.'),
  deck: optional(
    cards(RUN.leastDeck, DECK.length),
    `Where the hole cards come from: ${RUN.leastDeck} or more, in place of the loadout’s deck.`,
    { isSet: true },
  ),
  marks: optional(
    fields(
      Object.fromEntries(MARK_IDS.map((id) => [id, optional(cards(0, DECK.length), MARKS[id].text, { isSet: true })])),
    ),
    'The cards of the deck that have each mark, in place of the loadout’s marks.',
  ),
  levels: optional(
    fields(Object.fromEntries(RANK_IDS.map((id) => [id, optional(whole(0, MOST.levels), 'Left out, 0.')]))),
    'The levels gained by each rank, which make it and every better rank pay more.',
  ),
  growth: optional(
    listOf(fields({ relic, times: whole(0, MOST.growth) }), 0, RELIC_IDS.length),
    'How often each growing relic has grown.',
    { item: 'Relic', isRare: true },
  ),
  omens: optional(
    listOf(
      named(STATUS_IDS, (id) => STATUSES[id]),
      0,
      STATUS_IDS.length,
    ),
    'Statuses that the next fight starts with.',
    { isSet: true, isRare: true },
  ),
});

export const schema = fields({
  difficulty: optional(whole(0, DIFFICULTY_IDS.length), 'Each level adds a rule to those below it. Left out, 0.'),
  player: optional(player, 'The build.'),
  fight: optional(
    fields({
      enemy: named(BOSS_IDS, (id) => FOES[id]),
      health: optional(enemyHealth, 'Left out, as at the end of the first act.'),
    }),
    'In place of a map: one boss, met at once. Knocking it out wins.',
    { label: 'Single fight' },
  ),
  map: optional(listOf(act, 1, MOST.acts), 'The acts. Clearing the last floor wins. Left out, a whole run is drawn.', {
    item: 'Act',
  }),
  path: optional(
    listOf(stopNumber, 0, MOST.acts * MOST.floors),
    'The stop already taken on each floor of the map, from 1 on the left.',
    { item: 'Floor' },
  ),
  underWay: optional(
    underWay,
    'Starts inside the single fight, or the one at the end of the path. The first hand lies as given: no relic or trick acts on its deal.',
    { label: 'Fight under way' },
  ),
  events: optional(
    listOf(
      named(EVENT_IDS, (id) => EVENTS[id]),
      0,
      EVENT_IDS.length,
    ),
    'The events, in the order that they are met.',
  ),
  hands: optional(
    listOf(hand, 0, MOST_SCRIPTED),
    'The hands in order, across all fights. What is left out is dealt by chance.',
  ),
});
export type Start = v.InferOutput<typeof schema>;
export type Stop = v.InferOutput<typeof stop>;
export type ScriptedHand = v.InferOutput<typeof hand>;
export type UnderWay = v.InferOutput<typeof underWay>;
