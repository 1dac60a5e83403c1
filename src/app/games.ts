import { type Game, newGame } from '../play/game.ts';
import type { GameStore } from '../play/open-game.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { LinkOptions } from '../storage/saves.ts';
import type { Opening } from './machine.ts';

export interface Choice {
  readonly game: Game<GameTypes>;
  /** A game in progress that this one replaces, and that Undo would bring back. */
  readonly replaced?: Game<GameTypes>;
}

export function freshSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((bits) => bits.toString(36)).join('');
}

/** Decides which game an opening means, given what is stored and what the last opening replaced. */
export function chooseGame(
  table: Table<GameTypes>,
  store: GameStore<GameTypes>,
  link: LinkOptions,
  opening: Opening,
  last?: Choice,
): Choice {
  const stored = store.load();
  if (!stored) {
    const { seed = freshSeed(), ...setup } = link;
    return {
      game: newGame(table.rules, { ...table.defaultSetup, ...(link.seed && table.sharedSetup), ...setup }, seed, 1),
    };
  }
  if (opening.type !== 'newMatch') {
    // Once the new match has been played in, here or in another tab, Undo would be what loses progress.
    const undoing = opening.type === 'undo' && stored.moves.length === 0;
    return { game: (undoing && last?.replaced) || stored };
  }
  const game = newGame(
    table.rules,
    { ...(table.nextSetup?.(stored) ?? stored.setup), ...opening.changes },
    opening.seed === undefined ? stored.seed : (opening.seed ?? freshSeed()),
    opening.seed === undefined ? stored.match + 1 : 1,
  );
  if (stored.moves.length === 0) return { game, replaced: last?.replaced ?? stored };
  return { game, replaced: table.rules.result(stored.state) ? undefined : stored };
}
