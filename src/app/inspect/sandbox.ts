import { joined } from '../../inspector/history.ts';
import type { Frame } from '../../play/frame.ts';
import type { Game } from '../../play/game.ts';
import { type GameOptions, memoryStore, type OpenGame, openGame } from '../../play/open-game.ts';
import type { GameTypes } from '../../play/rules.ts';
import { loadStrategy, type Table } from '../../play/table.ts';
import { chooseGame } from '../games.ts';
import type { Opening } from '../machine.ts';
import type { Premises } from './door.ts';
import { type Line, lineOf, playableAt } from './lines.ts';
import { restartable, snapshotAt } from './past.ts';

export interface SandboxEvents {
  readonly onLine: (line: Line) => void;
  readonly onFrame: (frame: Frame<GameTypes>, news: readonly GameTypes['event'][]) => void;
}

/** Games that run in place of the player's own, on a store that keeps nothing. */
export interface Sandbox {
  /** Plays on from a step, which becomes the last of the line so far. */
  branch(line: Line, index: number): Promise<void>;
  /** A new game: the match that follows `after`, or else a first one. */
  deal(table: Table<GameTypes>, opening: Opening, after?: Game<GameTypes>): Promise<void>;
  /** Closes the game, and any that is still being opened. */
  stop(): void;
}

export function createSandbox({ clock }: Premises, { onLine, onFrame }: SandboxEvents): Sandbox {
  let open: OpenGame<GameTypes> | undefined;
  let turn = 0;

  function stop(): void {
    turn++;
    open?.close();
    open = undefined;
  }

  async function play(
    table: Table<GameTypes>,
    game: Game<GameTypes>,
    snapshot: GameOptions<GameTypes>['snapshot'],
    complete: (line: Line) => Line,
  ): Promise<void> {
    stop();
    const mine = turn;
    const { setup } = game;
    const opponent = setup.opponent === undefined ? undefined : await loadStrategy(table, setup.opponent, setup);
    if (mine !== turn) return;
    let told: number | undefined;
    open = openGame({
      table,
      game,
      snapshot,
      clock,
      seats: { player: 'human', opponent },
      store: memoryStore(),
      onFrame(frame): void {
        // The first frame is shown with its line.
        if (told !== undefined) onFrame(frame, frame.events.slice(told));
        told = frame.events.length;
      },
      // The error is in the timeline, where the inspector shows it.
      onCrash: () => undefined,
    });
    onLine(complete(lineOf(table, open)));
  }

  return {
    stop,
    async branch(from: Line, index: number): Promise<void> {
      const { table, history, note } = from;
      const game = playableAt(from, index);
      if (!table) return;
      // The copy's own start would only repeat the step that it starts from.
      await play(table, game, restartable(snapshotAt(table, history, index)), (line) => ({
        ...line,
        note,
        history: joined(history, index + 1, line.history, 1),
      }));
    },
    async deal(table: Table<GameTypes>, opening: Opening, after?: Game<GameTypes>): Promise<void> {
      const store = memoryStore();
      if (after) store.save(after);
      await play(table, chooseGame(table, store, {}, opening).game, undefined, (line) => line);
    },
  };
}
