import type { Chance } from '../../play/chance.ts';
import { mistake } from '../../play/file-problem.ts';
import { SIDES, type Side, type Step } from '../../play/rules.ts';
import { answering, withPlayer } from '../../play/scenario.ts';
import { refuseRepeats } from '../../play/scenario-fields.ts';
import type { ScenarioPart, Staging, Table } from '../../play/table.ts';
import { canStartAt, unstage } from './position.ts';
import { type Load, loadsGiven, SLOT_NUMBERS } from './rules/drum.ts';
import { RULE_SETS } from './rules/rule-sets.ts';
import { drawHand, drawLoad, redraw } from './rules/state.ts';
import { CARD_IDS, type Chamber, type Duellist, MAX_HEALTH, STARTING_HEALTH } from './rules/types.ts';
import { type Start, schema } from './start.ts';

function stage(start: Start, table: Table<Chamber>): Staging<Chamber> {
  const { defaultSetup } = table;
  const { rules = defaultSetup.rules, first = 'player', round = 1, drum = {} } = start;
  const { next = 1, seen = next - 1, known = SLOT_NUMBERS.slice(next - 1 - seen, next - 1) } = drum;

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
  if (drum.known && drum.seen !== undefined)
    throw mistake(['start', 'drum', 'known'], 'is given with seen. Leave one of them out.');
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
    const possibleLoads = known.reduce((loads, slot) => loadsGiven(loads, slot, load.includes(slot)), anyLoad);
    return {
      state: { rules, round, slot: next, load, possibleLoads, turn: first, played: null, sides },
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
  canStartAt,
  unstage,
  redraw,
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
