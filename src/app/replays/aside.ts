import { seededChance } from '../../play/chance.ts';
import type { Frame } from '../../play/frame.ts';
import type { Game } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import { createPlayback } from '../../play/playback.ts';
import { type Notation, ReplayError, readReplay, type Stages } from '../../play/replay.ts';
import type { GameTypes } from '../../play/rules.ts';
import { actionSize } from '../../ui/duel-screen.ts';
import { button } from '../../ui/kit.ts';
import type { Host, TableView } from '../../ui/table-view.ts';
import type { Screen } from '../../ui/widget.ts';
import { freshSeed } from '../games.ts';
import type { ReplayOpening } from '../machine.ts';
import type { Session, SessionOptions } from '../session.ts';
import { showInAddress } from './address.ts';
import { banner, endControls, lookOnly, stepControls } from './controls.ts';

/** A replay or a retry: a game shown in place of the player's own, which is never saved or counted. */
export interface Aside {
  readonly link: string;
  /** Where it starts. */
  readonly game: Game<GameTypes>;
  /** A replay runs itself, and returns its close. A retry is played like any game. */
  run?(): () => void;
  screen(frame: Frame<GameTypes>, host: Host<GameTypes>): Screen;
}

interface Seat extends SessionOptions {
  readonly view: TableView<GameTypes>;
  readonly present: Session['present'];
}

function watch(link: string, stages: Stages<GameTypes>, { view, clock, stage, tell, present }: Seat): Aside {
  const length = stages.length - 1;
  const leave = (): void => tell({ type: 'resume' });
  const playback = createPlayback({
    table: view.table,
    stages,
    clock,
    onFrame(frame, news): void {
      present(frame, news ?? []);
      if (!news) stage.tweens.finish();
    },
  });
  return {
    link,
    game: at(stages, 0),
    run(): () => void {
      showInAddress(link);
      playback.seek(0);
      // With no pauses, playing would be over before it was seen.
      if (clock.stretch(1) > 0) playback.setPlaying(true);
      return () => {
        playback.close();
        showInAddress(undefined);
      };
    },
    screen(frame, host): Screen {
      const { shape, notices } = host;
      const screen = view.screen(frame, {
        ...host,
        match: link,
        notices: [...notices, banner(`Replay: move ${playback.position()} of ${length}`)],
        aside: {
          actions: () => stepControls(shape, playback, length, leave),
          ending: endControls(shape, playback, leave),
        },
      });
      return { ...screen, base: lookOnly(screen.base) };
    },
  };
}

function retry(
  opening: ReplayOpening,
  from: Game<GameTypes>,
  { redraw }: Notation<GameTypes>,
  { view, tell }: Seat,
): Aside {
  const seed = freshSeed();
  const leave = { label: 'End Retry', hotkey: 'L', onPress: () => tell({ type: 'resume' }) };
  const again = { label: 'Retry Again', tone: 'primary', hotkey: 'T', onPress: () => tell(opening) } as const;
  return {
    link: opening.link,
    game: { ...from, seed, state: redraw?.(from.state, seededChance(seed)) ?? from.state },
    screen: (frame, host) =>
      view.screen(frame, {
        ...host,
        match: opening.link,
        notices: [...host.notices, banner('Retry: this does not count')],
        aside: {
          isRetry: true,
          actions: (own) => [...own, button(host.shape, leave, actionSize(host.shape, 3))],
          ending: [button(host.shape, again, { flex: 1 }), button(host.shape, leave)],
        },
      }),
  };
}

/** Gives nothing for a link that cannot be read, and tells the player why. */
export function openAside(opening: ReplayOpening, notation: Notation<GameTypes>, seat: Seat): Aside | undefined {
  try {
    const stages = readReplay(seat.view.table, notation, opening.link);
    const { link, retryFrom } = opening;
    return retryFrom === undefined ? watch(link, stages, seat) : retry(opening, at(stages, retryFrom), notation, seat);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    showInAddress(undefined);
    seat.tell({ type: 'notify', notice: { text: error.message } });
    return undefined;
  }
}

export { shareScreen } from './share.ts';
