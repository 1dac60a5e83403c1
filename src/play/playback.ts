import type { Clock } from './clock.ts';
import { at } from './lists.ts';
import type { Opener, OpenGame } from './open-game.ts';
import type { Stages } from './replay.ts';
import type { GameTypes, Step } from './rules.ts';
import type { Seats } from './seats.ts';
import type { Table } from './table.ts';
import type { ViewState } from './view-state.ts';

/** Between one move and the next, while it plays by itself. */
const BEAT_MS = 1100;

export interface PlaybackOptions<G extends GameTypes> {
  readonly table: Table<G>;
  readonly stages: Stages<G>;
  readonly clock: Clock;
  /** Called again for each jump. */
  readonly open: Opener<G>;
  /** It has started or stopped, with no new frame to show for that. */
  readonly onChange: () => void;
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

/** The table, with rules that know one match by heart: any move leads to what really came next. */
function recordedTable<G extends GameTypes>(table: Table<G>, stages: Stages<G>): Table<G> {
  const { state, events } = at(stages, 0);
  function apply(from: G['state']): Step<G> {
    const index = stages.findIndex((stage) => stage.state === from);
    const after = at(stages, index + 1);
    return { state: after.state, events: after.events.slice(at(stages, index).events.length) };
  }
  return { ...table, rules: { ...table.rules, start: () => ({ state, events }), apply } };
}

/** Shows a recorded match on its table's own statechart, which it lets run for one move at a time. */
export function createPlayback<G extends GameTypes>(options: PlaybackOptions<G>): Playback {
  const { stages, clock, open, onChange } = options;
  const table = recordedTable(options.table, stages);
  const { moves } = at(stages, stages.length - 1);
  const seats: Seats<G> = { player: 'human', opponent: 'human' };
  let game: OpenGame<G>;
  let position = 0;
  let playing = false;
  /** A move is being acted out. */
  let isActing = false;
  let cancelTimer: (() => void) | undefined;

  function schedule(): void {
    cancelTimer?.();
    playing &&= isActing || position < moves.length;
    if (playing && !isActing) cancelTimer = clock.after(BEAT_MS, act);
  }

  function onViewState({ tags }: ViewState<G>): void {
    isActing = !tags.includes('awaitingMove') && !tags.includes('over');
    schedule();
  }

  function jump(to: number): void {
    position = to;
    game?.close();
    game = open({ table, game: at(stages, to), seats, clock, onViewState });
  }

  function act(): void {
    if (isActing) jump(position);
    if (position < moves.length) game.send(at(moves, position++));
  }

  return {
    position: () => position,
    isPlaying: () => playing,
    close: () => cancelTimer?.(),
    setPlaying(next: boolean): void {
      playing = next;
      schedule();
      onChange();
    },
    next(): void {
      playing = false;
      act();
    },
    seek(to: number): void {
      playing = false;
      jump(to);
    },
  };
}
