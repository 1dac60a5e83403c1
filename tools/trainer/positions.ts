import type { Side } from '../../src/play/rules.ts';
import { LEARNER, type Model, RESPONDER } from './model.ts';

/** One decision of the learner's. Its moves' chances lie side by side in a policy, from `start`. */
export interface Row<State> {
  readonly start: number;
  readonly size: number;
  /** Any one of the states that the learner cannot tell apart here. */
  readonly state: State;
}

export interface Position {
  readonly mover: Side | null;
  readonly score: number;
  readonly branches: { readonly to: Position; readonly signal: string; readonly policyIndex: number }[];
  /** At the start of a turn: which of `turnStarts` holds this position, and where. */
  readonly place?: { readonly turnStart: number; readonly slot: number };
}

export interface Positions<State> {
  readonly openings: readonly Position[];
  /** The positions that begin a turn, grouped by what the responder knows of them. */
  readonly turnStarts: readonly (readonly Position[])[];
  readonly rows: readonly Row<State>[];
  readonly policySize: number;
}

/** A policy holds 1 here, for the moves that are not the learner's. */
export const CERTAIN = 0;

function remember<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Every position that play can reach. */
export function explore<State>(model: Model<State>): Positions<State> {
  const positions = new Map<string, Position>();
  const rows = new Map<string, Row<State>>();
  const groups = new Map<string, { turnStart: number; members: Position[] }>();
  const unexplored: { state: State; position: Position; learnerKey: string }[] = [];
  let policySize = CERTAIN + 1;

  function find(state: State): Position {
    const [mover, score] = [model.mover(state), model.score(state)];
    if (!mover) return remember(positions, `over ${score}`, () => ({ mover, score, branches: [] }));
    const [learnerKey, responderKey] = [model.key(state, LEARNER), model.key(state, RESPONDER)];
    return remember(positions, `${learnerKey} ${responderKey}`, () => {
      const group = model.beginsTurn(state)
        ? remember(groups, responderKey, () => ({ turnStart: groups.size, members: [] }))
        : undefined;
      const place = group && { turnStart: group.turnStart, slot: group.members.length };
      const position: Position = { mover, score, branches: [], place };
      group?.members.push(position);
      unexplored.push({ state, position, learnerKey });
      return position;
    });
  }

  function addRow(state: State, size: number): Row<State> {
    policySize += size;
    return { start: policySize - size, size, state };
  }

  const openings = model.openings.map(find);
  model.otherOpenings?.forEach(find);
  // The list grows as it is walked.
  for (const { state, position, learnerKey } of unexplored) {
    const branches = model.branches(state);
    const row = position.mover === LEARNER && remember(rows, learnerKey, () => addRow(state, branches.length));
    for (const [move, { state: next, signal }] of branches.entries()) {
      position.branches.push({ to: find(next), signal, policyIndex: row ? row.start + move : CERTAIN });
    }
  }
  const turnStarts = [...groups.values()].map(({ members }) => members);
  return { openings, turnStarts, rows: [...rows.values()], policySize };
}
