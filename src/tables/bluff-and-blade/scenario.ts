import type * as v from 'valibot';
import { mistake } from '../../play/file-problem.ts';
import { SIDES, type Side } from '../../play/rules.ts';
import { withPlayer } from '../../play/scenario.ts';
import { fields, flag, listOf, oneOf, optional, whole } from '../../play/scenario-fields.ts';
import { askStrategy, type PeekingStrategy, type Strategy } from '../../play/seats.ts';
import type { ScenarioPart, Staging } from '../../play/table.ts';
import { loadStrategy, type Table } from '../../play/table.ts';
import { actionOf } from './rules/actions.ts';
import { CARD_IDS, CARDS, type Role } from './rules/cards.ts';
import { EMPTY_HANDED } from './rules/evolve.ts';
import { MOST_HEALTH, mostHealthUnder, RULE_SET_IDS, RULE_SETS } from './rules/rule-sets.ts';
import { openingState } from './rules/rules.ts';
import {
  type ActionId,
  type Bluff,
  type BluffState,
  type Duellist,
  MAX_WILL,
  OPPONENT_IDS,
  TURN_LIMIT,
} from './rules/types.ts';

function plays(role: Role): v.GenericSchema<unknown, ActionId[]> {
  return listOf(oneOf([...CARD_IDS.filter((card) => CARDS[card].role === role), 'skip']), 0, TURN_LIMIT);
}

const duellist = {
  health: optional(
    whole(1, MOST_HEALTH),
    'Hearts, up to one more than the rule set starts with. Left out, as it starts.',
  ),
  will: optional(whole(0, MAX_WILL), 'Will as the first turn opens, income included. Both sides know it.'),
  mustAttack: optional(flag, 'Skipped their last attack, and so cannot skip the next.'),
};

const schema = fields({
  rules: optional(oneOf(RULE_SET_IDS), 'The rule set. Left out, standard.'),
  first: optional(oneOf(SIDES), 'Who attacks first. Left out, the player.'),
  turn: optional(whole(1, TURN_LIMIT), `The turn to start on. The match ends after turn ${TURN_LIMIT}.`),
  player: optional(fields(duellist), 'The player’s side.'),
  opponent: optional(
    fields({
      id: optional(oneOf(OPPONENT_IDS), 'Which opponent plays.'),
      ...duellist,
      attacks: optional(plays('attacker'), 'What it plays on each of its attacks, if the rules allow it then.'),
      defences: optional(plays('defender'), 'What it answers each attack with, if the rules allow it then.'),
    }),
    'The opponent’s side.',
  ),
});
type Start = v.InferOutput<typeof schema>;

function scriptedPlay({ opponent }: Start, { step, past }: BluffState): ActionId | undefined {
  if (step === 'attack') return opponent?.attacks?.[past.filter(({ attacker }) => attacker === 'opponent').length];
  const attacksFaced = past.filter(({ attacker, sides }) => attacker === 'player' && sides.player.card);
  return step === 'defend' ? opponent?.defences?.[attacksFaced.length] : undefined;
}

/** It is given the state only to count the turns played. Off its script, or in the player's seat, it plays as `usual` does. */
function following(start: Start, { rules }: Table<Bluff>, usual: Strategy<Bluff>): PeekingStrategy<Bluff> {
  return {
    sees: 'state',
    choose(state, moves, chance, recall) {
      const scripted = rules.toMove(state) === 'opponent' ? scriptedPlay(start, state) : undefined;
      return (
        moves.find((move) => actionOf(move) === scripted) ??
        askStrategy(rules, { player: usual, opponent: usual }, state, chance, recall())
      );
    },
  };
}

function stage(start: Start, table: Table<Bluff>): Staging<Bluff> {
  const { rules = table.defaultSetup.rules, first = 'player', turn = 1 } = start;
  const setup = { rules, first, opponent: start.opponent?.id ?? table.defaultSetup.opponent };
  const usual = openingState(rules, first);

  function duellistOf(side: Side): Duellist {
    const {
      health = RULE_SETS[rules].health,
      will = usual.sides[side].openingWill,
      mustAttack = false,
    } = start[side] ?? {};
    const most = mostHealthUnder(rules);
    if (health > most)
      throw mistake(['start', side, 'health'], `is ${health}. Under the ${rules} rules it can be from 1 to ${most}.`);
    const least = CARDS['bluff-attack'].cost;
    if (side === first && mustAttack && will < least)
      throw mistake(['start', side, 'will'], `is ${will}. To make an attack it can be from ${least} to ${MAX_WILL}.`);
    const hearts = health === most ? { health, hasExtraHeart: true } : { health };
    return { ...hearts, openingWill: will, openingWills: [will], mustAttack, ...EMPTY_HANDED };
  }
  const state = { ...usual, turn, sides: { player: duellistOf('player'), opponent: duellistOf('opponent') } };

  return {
    setup,
    start: () => ({ state, events: [{ type: 'turnBegan', turn, attacker: first }] }),
    strategies: {
      [setup.opponent]: async () => following(start, table, await loadStrategy(table, setup.opponent, setup)),
    },
  };
}

export const bluffScenario: ScenarioPart<Bluff, Start> = {
  schema,
  stage,
  resultIn: ({ result }) => result,
  edges: {
    heart: {
      describe: () => ({ title: 'A Heart', text: 'Start with one more heart.' }),
      add: (start, { rules, sides: { player } }) =>
        player.health < mostHealthUnder(rules) ? withPlayer(start, { health: player.health + 1 }) : undefined,
    },
    will: {
      describe: () => ({ title: 'Full Will', text: `Start with all ${MAX_WILL} Will.` }),
      add: (start, { sides: { player } }) =>
        player.openingWill < MAX_WILL ? withPlayer(start, { will: MAX_WILL }) : undefined,
    },
  },
};
