import { mistake } from '../../play/file-problem.ts';
import type { Side } from '../../play/rules.ts';
import { withPlayer } from '../../play/scenario.ts';
import { askStrategy, type PeekingStrategy, type Strategy } from '../../play/seats.ts';
import { loadStrategy, type ScenarioPart, type Staging, type Table } from '../../play/table.ts';
import { canStartAt, redraw, unstage } from './position.ts';
import { actionOf } from './rules/actions.ts';
import { CARDS } from './rules/cards.ts';
import { EMPTY_HANDED } from './rules/evolve.ts';
import { mostHealthUnder, RULE_SETS } from './rules/rule-sets.ts';
import { openingState } from './rules/rules.ts';
import { type ActionId, type Bluff, type BluffState, type Duellist, MAX_WILL } from './rules/types.ts';
import { type Start, schema } from './start.ts';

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
      willList = [],
      mustAttack = false,
    } = start[side] ?? {};
    const most = mostHealthUnder(rules);
    if (health > most)
      throw mistake(['start', side, 'health'], `is ${health}. Under the ${rules} rules it can be from 1 to ${most}.`);
    const least = CARDS['bluff-attack'].cost;
    if (side === first && mustAttack && will < least)
      throw mistake(['start', side, 'will'], `is ${will}. To make an attack it can be from ${least} to ${MAX_WILL}.`);
    const hearts = health === most ? { health, hasExtraHeart: true } : { health };
    const openingWills = [...new Set([will, ...willList])].toSorted();
    return { ...hearts, openingWill: will, openingWills, mustAttack, ...EMPTY_HANDED };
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
  canStartAt,
  unstage,
  redraw,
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
