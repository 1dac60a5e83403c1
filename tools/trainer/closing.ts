import { createDescent, type Descent } from './descent.ts';
import type { Row } from './positions.ts';
import { blankStage, createSoftResponder, type Sequel, type SoftResponder } from './soft-responder.ts';
import type { Policies, Solver } from './solver.ts';

// The last turns of a game. A whole policy for each would be too large to download, so each shares the usual policy's
// rows, and gets a row of its own only where the usual one costs the most.

export interface ClosingSchedule {
  readonly turns: number;
  /** The chance, on any earlier turn, that the last turns begin. */
  readonly chance: number;
  /** How many rows of their own they may have between them. */
  readonly rows: number;
}

interface Closing {
  /** How a responder comes to the last turns. */
  readonly exit: Sequel['exit'];
  /** Trains their own rows, and adds the slopes of the rows that they share to `usualSlopes`. */
  advance(step: number, temperature: number, rate: number, usualSlopes: Float64Array): void;
  /** From the last turn back. */
  policies(): Policies;
}

interface LastTurn {
  readonly responder: SoftResponder;
  readonly descent: Descent;
  readonly own: Set<Row<unknown>>;
  /** Its slopes since rows were last given out. */
  readonly gathered: Float64Array;
}

/** With no long future to wait for, they take one step in this many, that much longer and softer. */
const STRIDE = 4;
/** Rows are given out a few at a time, because the responder moves on to the next weakness. */
const GIVING = { everySteps: 24, shareOfRest: 0.06 };

/** What the responder would lose, to first order, if the row's best move were always made. */
function regretOf({ start, size }: Row<unknown>, policy: Float64Array, slopes: Float64Array): number {
  const least = Math.min(...slopes.subarray(start, start + size));
  let regret = 0;
  for (let i = start; i < start + size; i++) regret += (policy[i] ?? 0) * ((slopes[i] ?? 0) - least);
  return regret;
}

export function createClosing(
  solver: Solver<unknown>,
  { turns, chance, rows }: ClosingSchedule,
  detail: number,
  usual: Float64Array,
): Closing {
  const lastTurns: LastTurn[] = [];
  let next = blankStage(solver, detail);
  while (lastTurns.length < turns) {
    const stage = blankStage(solver, detail);
    lastTurns.push({
      responder: createSoftResponder(solver, stage, { next }),
      descent: createDescent([], new Float64Array(solver.policySize)),
      own: new Set(),
      gathered: new Float64Array(solver.policySize),
    });
    next = stage;
  }

  function policyOn({ descent, own }: LastTurn): Float64Array {
    const policy = usual.slice();
    for (const { start, size } of own) policy.set(descent.policy.subarray(start, start + size), start);
    return policy;
  }

  function giveOutRows(): void {
    const left = lastTurns.reduce((rest, { own }) => rest - own.size, rows);
    const shared = lastTurns.flatMap((turn) =>
      solver.rows
        .filter((row) => row.size > 1 && !turn.own.has(row))
        .map((row) => ({ turn, row, regret: regretOf(row, usual, turn.gathered) })),
    );
    for (const { turn, row } of shared.sort((a, b) => b.regret - a.regret).slice(0, left * GIVING.shareOfRest)) {
      turn.own.add(row);
      turn.descent.adopt(row, usual);
    }
    for (const { gathered } of lastTurns) gathered.fill(0);
  }

  const slopes = new Float64Array(solver.policySize);
  function advance(step: number, temperature: number, rate: number, usualSlopes: Float64Array): void {
    if (step % STRIDE !== 0) return;
    for (const turn of lastTurns) {
      const { responder, descent, own, gathered } = turn;
      responder.advance(policyOn(turn), temperature * STRIDE, slopes.fill(0));
      descent.step([...own], slopes, rate * STRIDE);
      for (const { start, size } of own) slopes.fill(0, start, start + size);
      for (let i = 0; i < slopes.length; i++) {
        gathered[i] = (gathered[i] ?? 0) + (slopes[i] ?? 0);
        usualSlopes[i] = (usualSlopes[i] ?? 0) + (slopes[i] ?? 0);
      }
    }
    if (step >= 0 && step % GIVING.everySteps === 0) giveOutRows();
  }

  return { exit: { to: next, chance }, advance, policies: () => lastTurns.map(policyOn) };
}
