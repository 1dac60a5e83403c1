// Notes all that the pages of one duel asked for, were promised and were shown, to hold it against the replay links.
import { isDeepStrictEqual } from 'node:util';
import type { DuelState, Requests } from '../../src/friend/protocol.ts';
import { at, sum } from '../../src/play/lists.ts';
import { readReplay } from '../../src/play/replay.ts';
import { TABLES } from '../../src/server/match.ts';

type MoveRequest = Requests['move'][0];

export interface Audit {
  readonly moves: number;
  /** Moves that were acknowledged, and states that were shown, which are not in the match as it was finished. */
  readonly lost: number;
  /** Moves of a match that nobody asked for at that point, and results that were scored more than once. */
  readonly doubled: number;
}

export interface Ledger {
  readonly asked: MoveRequest[];
  readonly acknowledged: MoveRequest[];
  readonly shown: DuelState[];
}

/** Every match must have been finished. */
export function audit({ asked, acknowledged, shown }: Ledger): Audit {
  const last = shown.reduce((newest, state) => (state.version > newest.version ? state : newest));
  const table = TABLES[last.table];
  const { rules } = table;
  let [moves, lost, doubled] = [0, 0, Math.abs(sum(Object.values(last.score)) - last.match)];

  for (let match = 1; match <= last.match; match++) {
    const inMatch = <T extends { match: number }>(all: T[]): T[] => all.filter((each) => each.match === match);
    const stages = readReplay(table, table.notation, inMatch(shown).findLast(({ replay }) => replay)?.replay ?? '');
    const made = at(stages, stages.length - 1).moves;
    const wasMade = ({ moveCount, move }: MoveRequest): boolean => isDeepStrictEqual(made[moveCount], move);
    function wasSo({ moveCount, side, view, events }: DuelState): boolean {
      const game = stages[moveCount];
      const witnessed = game?.events.flatMap((event) => rules.eventFor(event, side) ?? []);
      return !!game && isDeepStrictEqual([view, events], [rules.view(game.state, side), witnessed]);
    }
    const wanted = new Set(
      inMatch(asked)
        .filter(wasMade)
        .map(({ moveCount }) => moveCount),
    );
    moves += made.length;
    doubled += made.length - wanted.size;
    lost += inMatch(acknowledged).filter((each) => !wasMade(each)).length;
    lost += inMatch(shown).filter((each) => !wasSo(each)).length;
  }
  return { moves, lost, doubled };
}
