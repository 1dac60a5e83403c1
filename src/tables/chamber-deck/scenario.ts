import * as v from 'valibot';
import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { complaint } from '../../play/json-file.ts';
import { SIDES, type Side, type Step } from '../../play/rules.ts';
import { answering, withPlayer } from '../../play/scenario.ts';
import {
  fields,
  flag,
  listOf,
  MOST_SCRIPTED,
  oneOf,
  optional,
  refuseRepeats,
  whole,
} from '../../play/scenario-fields.ts';
import type { ScenarioPart, Staging, Table } from '../../play/table.ts';
import { type Load, loadsGiven, SLOT_NUMBERS, SLOTS } from './rules/drum.ts';
import { RULE_SET_IDS, RULE_SETS } from './rules/rule-sets.ts';
import { drawHand, drawLoad } from './rules/state.ts';
import {
  ALL_DEALER_IDS,
  CARD_IDS,
  type Chamber,
  type Duellist,
  HAND_SIZE,
  MAX_HEALTH,
  STARTING_HEALTH,
} from './rules/types.ts';

const chambers = listOf(whole(1, SLOTS), 1, SLOTS);
const pocket = v.union([flag, oneOf(CARD_IDS)], (issue) =>
  complaint(issue, `true, false or one of: ${CARD_IDS.join(', ')}`),
);
const duellist = {
  health: optional(whole(1, MAX_HEALTH), `Hearts. Left out, ${STARTING_HEALTH}.`),
  guard: optional(flag, 'Starts with a guard up.'),
  pocket: optional(pocket, 'Has a pocket: true for an empty one, or the card that it starts with.'),
  hands: optional(
    listOf(listOf(oneOf(CARD_IDS), HAND_SIZE, HAND_SIZE), 0, MOST_SCRIPTED),
    'One hand for each turn. When they run out, hands are dealt by chance.',
  ),
};

const schema = fields({
  rules: optional(oneOf(RULE_SET_IDS), 'The rule set. Left out, standard.'),
  first: optional(oneOf(SIDES), 'Who moves first. Left out, the player.'),
  player: optional(fields(duellist), 'The player’s side.'),
  opponent: optional(
    fields({ id: optional(oneOf(ALL_DEALER_IDS), 'Which dealer plays.'), ...duellist }),
    'The dealer’s side.',
  ),
  drum: optional(
    fields({
      live: optional(
        chambers,
        'The live chambers: one under standard rules, two under high-stakes, three under three-live.',
      ),
      next: optional(whole(1, SLOTS), 'The chamber that fires next. Left out, 1.'),
      seen: optional(whole(0, SLOTS - 1), 'How many chambers just before next both sides know. Left out, all.'),
      reloads: optional(listOf(chambers, 0, MOST_SCRIPTED), 'The live chambers of each later load or Wild Spin.'),
    }),
    'The drum.',
  ),
});
type Start = v.InferOutput<typeof schema>;

function stage(start: Start, table: Table<Chamber>): Staging<Chamber> {
  const { defaultSetup } = table;
  const { rules = defaultSetup.rules, first = 'player', drum = {} } = start;
  const { next = 1, seen = next - 1 } = drum;

  function checkedLoad(live: readonly number[], ...path: unknown[]): Load {
    const { liveRounds } = RULE_SETS[rules];
    refuseRepeats(['start', 'drum', ...path], live);
    if (live.length !== liveRounds)
      throw mistake(['start', 'drum', ...path], `is a list of ${live.length}. The ${rules} rules load ${liveRounds}.`);
    return live.toSorted();
  }
  const firstLoad = drum.live && checkedLoad(drum.live, 'live');
  const reloads = drum.reloads?.map((live, index) => checkedLoad(live, 'reloads', index));
  if (seen >= next)
    throw mistake(['start', 'drum', 'seen'], `is ${seen}. With next at ${next} it can be from 0 to ${next - 1}.`);
  for (const side of SIDES)
    for (const [index, hand] of start[side]?.hands?.entries() ?? [])
      refuseRepeats(['start', side, 'hands', index], hand);

  /** In the order that the rules deal them, whatever order the file gives. */
  function scriptedHand(side: Side, index: number): Duellist['hand'] | undefined {
    const hand = start[side]?.hands?.[index];
    return hand && CARD_IDS.filter((card) => hand.includes(card));
  }

  function position(chance: Chance): Step<Chamber> {
    function duellistOf(side: Side): Duellist {
      const { health = STARTING_HEALTH, guard = false, pocket } = start[side] ?? {};
      const hand = scriptedHand(side, 0) ?? drawHand(chance);
      return { health, guard, hand, ...(pocket && { pocket: pocket === true ? null : pocket }) };
    }
    const sides = { player: duellistOf('player'), opponent: duellistOf('opponent') };
    const { load, possibleLoads: anyLoad } = drawLoad(rules, answering(chance, { load: firstLoad }));
    const possibleLoads = SLOT_NUMBERS.slice(next - 1 - seen, next - 1).reduce(
      (loads, slot) => loadsGiven(loads, slot, load.includes(slot)),
      anyLoad,
    );
    return {
      state: { rules, round: 1, slot: next, load, possibleLoads, turn: first, played: null, sides },
      events: SIDES.map((side) => ({ type: 'dealt', side, hand: sides[side].hand })),
    };
  }

  // A move draws at most one hand, for the side that makes it, and one load.
  function script({ state: { turn }, events }: Step<Chamber>, chance: Chance): Chance {
    const hands = events.filter((event) => event.type === 'dealt' && event.side === turn);
    const loads = events.filter(
      (event) => event.type === 'reloaded' || (event.type === 'played' && event.card === 'wild-spin'),
    );
    return answering(chance, { hand: scriptedHand(turn, hands.length), load: reloads?.[loads.length] });
  }

  return {
    setup: { rules, first, opponent: start.opponent?.id ?? defaultSetup.opponent },
    start: (_setup, chance) => position(chance),
    script,
  };
}

export const chamberScenario: ScenarioPart<Chamber, Start> = {
  schema,
  stage,
  resultIn: ({ winner }) => winner,
  edges: {
    heart: {
      describe: () => ({ title: 'A Heart', text: 'Start with one more heart.' }),
      add: (start, { sides: { player } }) =>
        player.health < MAX_HEALTH ? withPlayer(start, { health: player.health + 1 }) : undefined,
    },
    guard: {
      describe: () => ({ title: 'A Guard', text: 'Start with a guard, which stops one live round.' }),
      add: (start) => (start.player?.guard ? undefined : withPlayer(start, { guard: true })),
    },
    pocket: {
      describe: () => ({ title: 'A Pocket', text: 'Keep a spare card, and play two on a later turn.' }),
      add: (start) => (start.player?.pocket ? undefined : withPlayer(start, { pocket: true })),
    },
  },
};
