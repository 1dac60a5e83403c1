import { at } from '../../play/lists.ts';
import { createPlayback, type Playback } from '../../play/playback.ts';
import { type Notation, ReplayError, readReplay, type Stages } from '../../play/replay.ts';
import { readMatch, startRetry, writeRetry } from '../../play/retry.ts';
import type { GameTypes } from '../../play/rules.ts';
import { actionSize } from '../../ui/duel-screen.ts';
import { button } from '../../ui/kit.ts';
import type { TableView } from '../../ui/table-view.ts';
import type { Screen } from '../../ui/widget.ts';
import { type Deal, freshSeed } from '../deal.ts';
import type { Tell } from '../machine.ts';
import { banner, endControls, lookOnly, stepControls } from './controls.ts';
import { replayMenu } from './menu.ts';

interface ReplayRequest {
  readonly view: TableView<GameTypes>;
  readonly notation: Notation<GameTypes>;
  readonly link: string;
  readonly retryFrom?: number;
  readonly atEnd: boolean;
  readonly tell: Tell;
}

function watch(stages: Stages<GameTypes>, { view, link, atEnd }: ReplayRequest, leave: () => void): Deal {
  const length = stages.length - 1;
  let playback: Playback;
  return {
    link,
    menu: replayMenu(view, 'replay', leave),
    run({ open, clock, redraw }): () => void {
      const from = playback?.position() ?? (atEnd ? length : undefined);
      playback = createPlayback({ table: view.table, stages, clock, open, onChange: redraw });
      playback.seek(from ?? 0);
      // With no pauses, playing would be over before it was seen.
      if (from === undefined && clock.stretch(1) > 0) playback.setPlaying(true);
      return playback.close;
    },
    screen(viewState, ui): Screen {
      const { shape, notices } = ui;
      const screen = view.screen(viewState, {
        ...ui,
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

function retry(from: number, { view, notation, link }: ReplayRequest, leave: () => void): Deal {
  const stage = at(readMatch(view.table, notation, link), from);
  const end = { label: 'End Retry', hotkey: 'L', onPress: leave };
  return {
    game: startRetry(notation, stage, freshSeed()),
    menu: replayMenu(view, 'retry', leave),
    screen(viewState, ui): Screen {
      const { shape, notices, replay, match } = ui;
      const again = (): void => replay(link, from);
      return view.screen(viewState, {
        ...ui,
        match: typeof match === 'object' ? writeRetry(notation, link, from, match) : undefined,
        notices: [...notices, banner('Retry: this does not count')],
        aside: {
          isRetry: true,
          actions: (own) => [...own, button(shape, end, actionSize(shape, 3))],
          ending: [
            button(shape, { label: 'Retry Again', tone: 'primary', hotkey: 'T', onPress: again }, { flex: 1 }),
            button(shape, end),
          ],
        },
      });
    },
  };
}

/** `refuse` is told why a link cannot be read. */
export function dealReplay(request: ReplayRequest, refuse: (text: string) => Deal): Deal {
  const { view, notation, link, retryFrom, tell } = request;
  const leave = (): void => tell({ type: 'leave', kind: 'replay' });
  try {
    if (retryFrom !== undefined) return retry(retryFrom, request, leave);
    return watch(readReplay(view.table, notation, link), request, leave);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    return refuse(error.message);
  }
}

export { shareScreen } from './share.ts';
