import type { Side } from '../../../play/rules.ts';
import type { MasterTable } from '../opponents/master-table.ts';
import { candidateMoves, SHARES, sharesIn } from '../opponents/master-table.ts';
import { actionOf, legalMoves, moveFor, toMove } from '../rules/actions.ts';
import { EMPTY_HANDED } from '../rules/evolve.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { apply } from '../rules/rules.ts';
import type { ActionId, BluffState, BluffView, Duellist, TurnReview } from '../rules/types.ts';
import { view } from '../rules/view.ts';
import { type Clue, clueIn } from './clues.ts';

/** `unknown` is for a position set up by hand, which the master has never studied. */
export type Grade = 'punished' | 'read' | 'usual' | 'rare' | 'never' | 'missed' | 'unknown';

/** Below this chance, a move of the master's is a rare one. */
const RARE = 0.1;

interface Option {
  readonly action: ActionId;
  readonly chance: number;
}

export interface Decision {
  /** All that the player knew. Nothing else goes into the rest. */
  readonly view: BluffView;
  readonly made: ActionId;
  /** What the master plays here, the likeliest first. */
  readonly mix: readonly Option[];
  readonly clue?: Clue;
  readonly grade: Grade;
}

/** The actions that punish the opponent's habit at a decision, if it has one. */
export type Counter = (view: BluffView) => readonly ActionId[];

export interface Turn {
  readonly played: TurnReview;
  /** As it began. */
  readonly health: Readonly<Record<Side, number>>;
  /** The player's, where there was a choice. */
  readonly decisions: readonly Decision[];
}

export const chanceOf = (mix: readonly Option[], action: ActionId): number =>
  mix.find((option) => option.action === action)?.chance ?? 0;

function mixIn(table: MasterTable, state: BluffState, seen: BluffView): Option[] {
  const moves = candidateMoves(seen, legalMoves(state));
  const shares = moves.length > 1 ? (sharesIn(table, seen, moves) ?? []) : [SHARES];
  return moves
    .map((move, index) => ({ action: actionOf(move), chance: (shares[index] ?? 0) / SHARES }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

/** Whether the habit's counter could make this move, where the habit rules out one of the master's. */
function isPunishing(made: ActionId, mix: readonly Option[], counters: readonly ActionId[]): boolean {
  const shared = counters.filter((action) => chanceOf(mix, action) > 0);
  const choices = shared.length > 0 ? shared : counters.slice(0, 1);
  return made !== 'skip' && choices.includes(made) && shared.length < mix.length;
}

function gradeOf(made: ActionId, mix: readonly Option[], clue: Clue | undefined, counters: readonly ActionId[]): Grade {
  if (mix.length === 0) return 'unknown';
  if (isPunishing(made, mix, counters)) return 'punished';
  const chance = chanceOf(mix, made);
  // A clue counts only where the master would mostly act on it: the Will may be better kept.
  if (clue && chanceOf(mix, clue.answer) > 0.5) {
    if (made === clue.answer) return 'read';
    // After the button, a Bluff Defend can still be played.
    const isStillOpen = made === 'insight' && clue.answer === 'bluff-defend';
    if (chance < RARE && !isStillOpen) return 'missed';
  }
  if (chance === 0) return 'never';
  return chance < RARE ? 'rare' : 'usual';
}

/** The action that the turn's record shows for the decision at hand. */
function actionIn({ sides }: TurnReview, state: BluffState, side: Side): ActionId {
  const { card, pressed } = sides[side];
  if (state.step !== 'attack' && pressed && !state.sides[side].pressed) return 'insight';
  return (state.step !== 'challenge' && card) || 'skip';
}

function decisionsIn(
  table: MasterTable,
  rules: RuleSetId,
  played: TurnReview,
  health: Turn['health'],
  counter?: Counter,
): Decision[] {
  const { turn, attacker, sides } = played;
  const opening = (side: Side): Duellist => ({ ...sides[side], ...EMPTY_HANDED, health: health[side] });
  const start = { player: opening('player'), opponent: opening('opponent') };
  let state: BluffState = { rules, turn, attacker, step: 'attack', past: [], sides: start };
  const decisions: Decision[] = [];
  for (let side = toMove(state); side && state.turn === turn; side = toMove(state)) {
    const made = actionIn(played, state, side);
    if (side === 'player' && legalMoves(state).length > 1) {
      const seen = view(state, side);
      const [mix, clue] = [mixIn(table, state, seen), clueIn(seen)];
      const counters = counter?.(seen).filter((action) => !seen.obstacles[action]) ?? [];
      decisions.push({ view: seen, made, mix, clue, grade: gradeOf(made, mix, clue, counters) });
    }
    const next = apply(state, moveFor(made)).state;
    // A record from a file may have been edited.
    if (next === state) break;
    state = next;
  }
  return decisions;
}

/** Plays each turn of a finished match again from its record, and sets the player's choices beside the master's. */
export function reviewOf(
  table: MasterTable,
  rules: RuleSetId,
  record: readonly TurnReview[],
  counter?: Counter,
): Turn[] {
  return record.map((played, index) => {
    const { sides, clash } = played;
    const before = (side: Side): number =>
      record[index - 1]?.sides[side].health ?? sides[side].health + (clash?.hurt === side ? clash.damage : 0);
    const health = { player: before('player'), opponent: before('opponent') };
    return { played, health, decisions: decisionsIn(table, rules, played, health, counter) };
  });
}

const WEIGHTS: Readonly<Record<Grade, number>> = {
  unknown: 0,
  usual: 0,
  read: 1,
  punished: 1,
  rare: 2,
  never: 3,
  missed: 4,
};

/** The most notable of a turn's decisions. */
export function gradeOfTurn({ decisions }: Turn): Grade | undefined {
  return decisions.map(({ grade }) => grade).sort((a, b) => WEIGHTS[b] - WEIGHTS[a])[0];
}

/**
 * Where to open: at a missed clue, or else a move that the master never makes. Of several, the one that lost the most
 * hearts, and then the last. With neither, at the turn that decided the match.
 */
export function keyTurn(turns: readonly Turn[], deciding?: TurnReview): number {
  const weights = turns.map((turn) => {
    const { clash } = turn.played;
    const grade = gradeOfTurn(turn);
    if (grade !== 'missed' && grade !== 'never') return Number(turn.played === deciding);
    return WEIGHTS[grade] * 10 + (clash?.hurt === 'player' ? clash.damage : 0);
  });
  return weights.lastIndexOf(Math.max(...weights));
}
