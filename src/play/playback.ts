import { initialTransition } from 'xstate';
import type { Clock } from './clock.ts';
import { type Frame, frameOf } from './frame.ts';
import { at } from './lists.ts';
import { memoryStore, type OpenGame, openGame } from './open-game.ts';
import type { Stages } from './replay.ts';
import type { GameTypes, Step } from './rules.ts';
import type { Seats } from './seats.ts';
import type { Table } from './table.ts';

/** Between one move and the next, while it plays by itself. */
const BEAT_MS = 1100;

export interface PlaybackOptions<G extends GameTypes> {
  readonly table: Table<G>;
  readonly stages: Stages<G>;
  readonly clock: Clock;
  /** `news` is absent after a jump. */
  readonly onFrame: (frame: Frame<G>, news?: readonly G['event'][]) => void;
}

export interface Playback {
  /** How many moves have been made. */
  position(): number;
  isPlaying(): boolean;
  setPlaying(playing: boolean): void;
  /** Acts out the next move, and stops after it. */
  next(): void;
  /** Jumps there, and stops. */
  seek(position: number): void;
  close(): void;
}

/** Shows a recorded match on its table's own statechart, which is opened for one move at a time. */
export function createPlayback<G extends GameTypes>({ table, stages, clock, onFrame }: PlaybackOptions<G>): Playback {
  const { moves } = at(stages, stages.length - 1);
  const machine = table.createMachine({ rules: table.rules, seats: { player: 'human' }, clock });
  const restingAt = (position: number): Frame<G> => frameOf(table, initialTransition(machine, at(stages, position))[0]);
  let position = 0;
  let playing = false;
  let open: OpenGame<G> | undefined;
  let cancelBeat: (() => void) | undefined;

  function close(): void {
    cancelBeat?.();
    open?.close();
    open = undefined;
  }

  function rest(news?: readonly G['event'][]): void {
    close();
    playing &&= position < moves.length;
    if (playing) cancelBeat = clock.after(BEAT_MS, act);
    onFrame(restingAt(position), news);
  }

  function act(): void {
    close();
    if (position === moves.length) {
      rest();
      return;
    }
    const [game, move, start] = [at(stages, position), at(moves, position), restingAt(position)];
    position++;
    const [after, end] = [at(stages, position), restingAt(position)];
    const recorded: Step<G> = { state: after.state, events: after.events.slice(game.events.length) };
    const seats: Seats<G> = { player: 'human', opponent: { sees: 'view', choose: () => move } };
    let told = start.events.length;
    open = openGame({
      table: { ...table, rules: { ...table.rules, apply: () => recorded } },
      game,
      seats,
      clock,
      store: memoryStore(),
      onFrame(frame): void {
        const news = frame.events.slice(told);
        told = frame.events.length;
        const isActedOut = told === end.events.length && `${frame.states}` === `${end.states}`;
        if (isActedOut) rest(news);
        else onFrame(frame, news);
      },
    });
    // Any other move is the chart's own to make, when its pause ends.
    if (start.moves.length > 0) open.send(move);
    else clock.hurry();
  }

  return {
    close,
    position: () => position,
    isPlaying: () => playing,
    setPlaying(next: boolean): void {
      playing = next;
      if (open) onFrame(open.frame(), []);
      else rest([]);
    },
    next(): void {
      playing = false;
      act();
    },
    seek(to: number): void {
      [position, playing] = [to, false];
      rest();
    },
  };
}
