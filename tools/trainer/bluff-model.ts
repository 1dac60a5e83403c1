import { seededChance } from '../../src/play/chance.ts';
import { at, times } from '../../src/play/lists.ts';
import type { Result } from '../../src/play/rules.ts';
import { atOnce } from '../../src/play/seats.ts';
import { candidateMoves, cellOf, situationOf } from '../../src/tables/bluff-and-blade/opponents/master-table.ts';
import { type Mix, playing } from '../../src/tables/bluff-and-blade/opponents/mixed.ts';
import { legalMoves, toMove } from '../../src/tables/bluff-and-blade/rules/actions.ts';
import { leaderOf } from '../../src/tables/bluff-and-blade/rules/clash.ts';
import { RULE_SET_IDS, RULE_SETS, type RuleSetId } from '../../src/tables/bluff-and-blade/rules/rule-sets.ts';
import { apply, openingState } from '../../src/tables/bluff-and-blade/rules/rules.ts';
import type { BluffEvent, BluffMove, BluffState, Duellist } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { MAX_WILL, STARTING_WILL, TURN_LIMIT } from '../../src/tables/bluff-and-blade/rules/types.ts';
import { eventFor, view } from '../../src/tables/bluff-and-blade/rules/view.ts';
import { type BestResponse, bestResponse } from './best-response.ts';
import { LEARNER, type Model, RESPONDER } from './model.ts';
import { type Policies, policyOf, type Solver, USUAL } from './solver.ts';

const RESPONDER_SCORE: Readonly<Record<Result, number>> = { opponent: 1, draw: 0.5, player: 0 };

/** The responder may make any legal move. */
function movesAt(state: BluffState): readonly BluffMove[] {
  return toMove(state) === LEARNER ? candidateMoves(view(state, LEARNER), legalMoves(state)) : legalMoves(state);
}

/** The cards as the responder sees them. The other events of a move follow from these. */
function signalOf(events: readonly BluffEvent[]): string {
  const witnessed = events.map((event) => eventFor(event, RESPONDER));
  return witnessed.map((event) => ('card' in event ? `${event.type}:${event.card}` : '')).join('');
}

/** The game's own rules, with the turn counter stopped: the solver counts turns itself. */
const PLAY: Omit<Model<BluffState>, 'openings'> = {
  mover: toMove,
  branches: (from) =>
    movesAt(from).map((move) => {
      const { state, events } = apply(from, move);
      return { state: { ...state, turn: 1, past: [] }, signal: signalOf(events) };
    }),
  key(state, side) {
    const seen = view(state, side);
    return `${situationOf(seen)}#${cellOf(seen)}`;
  },
  beginsTurn: ({ step }) => step === 'attack',
  score: (state) => RESPONDER_SCORE[leaderOf(state)],
};

export function bluffModel(rules: RuleSetId): Model<BluffState> {
  return { ...PLAY, openings: [openingState(rules, LEARNER), openingState(rules, RESPONDER)] };
}

/** For training: either side may also start as a level may have it, with other Will or fewer hearts. */
export function trainingModel(rules: RuleSetId): Model<BluffState> {
  const model = bluffModel(rules);
  const healths = times(RULE_SETS[rules].health, (index) => index + 1);
  const wills = times(MAX_WILL - STARTING_WILL + 1, (extra) => STARTING_WILL + extra);
  const variants = (usual: Duellist): Duellist[] =>
    healths.flatMap((health) => wills.map((will) => ({ ...usual, health, openingWill: will, openingWills: [will] })));
  const otherOpenings = model.openings.flatMap((state) =>
    variants(state.sides.player).flatMap((player) =>
      variants(state.sides.opponent).map((opponent) => ({ ...state, sides: { player, opponent } })),
    ),
  );
  return { ...model, otherOpenings };
}

/** The rule sets that a command line names, or all of them. */
export function ruleSetsNamed(names: readonly string[]): readonly RuleSetId[] {
  const unknown = names.find((name) => !RULE_SET_IDS.some((id) => id === name));
  if (unknown) throw new Error(`There are no rules "${unknown}". There are: ${RULE_SET_IDS.join(', ')}.`);
  return RULE_SET_IDS.filter((id) => names.length === 0 || names.includes(id));
}

/** No strategy here looks at the turn counter before this many turns are left. */
export const CLOSING_TURNS = 6;

export function policiesFrom(solver: Solver<BluffState>, mix: Mix): Policies {
  return times(1 + CLOSING_TURNS, (turnsLeft) => {
    const turn = turnsLeft === USUAL ? 1 : TURN_LIMIT + 1 - turnsLeft;
    return policyOf(solver, ({ state }) => mix(view({ ...state, turn }, LEARNER), legalMoves(state)));
  });
}

export function respondTo(solver: Solver<BluffState>, mix: Mix, detail: number): BestResponse {
  return bestResponse(solver, policiesFrom(solver, mix), { turns: TURN_LIMIT, detail });
}

/** The responder's mean score in real matches, seats alternated. It is told nothing but the events of its own side. */
export function playResponder(
  openings: readonly BluffState[],
  response: BestResponse,
  mix: Mix,
  matches: number,
  seed: string,
): number {
  const strategy = playing(mix);
  let total = 0;
  for (let match = 0; match < matches; match++) {
    const chance = seededChance(seed, match);
    const opening = match % openings.length;
    const responder = response.sit(opening);
    let state = at(openings, opening);
    while (toMove(state)) {
      const moves = legalMoves(state);
      const move =
        toMove(state) === LEARNER
          ? atOnce(strategy.choose(view(state, LEARNER), moves, chance, () => []))
          : at(moves, responder.choose());
      const step = apply(state, move);
      responder.witness(signalOf(step.events));
      state = step.state;
    }
    total += PLAY.score(state);
  }
  return total / matches;
}
