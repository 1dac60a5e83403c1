import type { GameTypes, Side } from '../../play/rules.ts';
import { titled } from '../../play/titled.ts';
import { CLOSE_ICON } from '../../ui/art.ts';
import { actionSize } from '../../ui/duel-screen.ts';
import { type ButtonOptions, button, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { STEP_ICONS } from '../../ui/step-icons.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, text, type Widget } from '../../ui/widget.ts';
import type { Playback } from './playback.ts';

type View = TableView<GameTypes>;
type Screens = Pick<View, 'screen' | 'menu'>;

/** Says that the game on screen is not the player's own. */
function banner(words: string): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.5), radius: RADIUS.round };
  return column({ key: 'banner', skin, padding: [1, SPACE.m] }, [text(words, { ...TYPE.small, color: COLOR.ink })]);
}

/** The table's own moves, which a viewer may read and not make. */
function lookOnly(widget: Widget): Widget {
  const { control, children, key } = widget;
  if (control?.move && key !== 'Next Move')
    return { ...widget, control: { ...control, disabled: 'This is a replay.' } };
  return children ? { ...widget, children: children.map(lookOnly) } : widget;
}

function stepControls(shape: Shape, { position, length, isPlaying, send }: Playback, leave: () => void): Child[] {
  const seek = (to: number) => (): void => send({ type: 'seek', to });
  const atStart = position === 0 ? 'This is the start of the match.' : undefined;
  const roomy = shape.form === 'wide' && !shape.tight;
  const control = ({ icon, ...options }: ButtonOptions, props: Widget = {}): Widget =>
    button(shape, roomy ? options : { icon, ...options }, { flex: 1, maxWidth: 170, ...props });
  return [
    // The smallest phone has room for six fingers.
    shape.width >= 370 &&
      control({
        label: 'Start',
        icon: STEP_ICONS.start,
        hotkey: 'A',
        disabled: atStart,
        onPress: seek(0),
      }),
    control({ label: 'Back', icon: STEP_ICONS.back, hotkey: 'B', disabled: atStart, onPress: seek(position - 1) }),
    control(
      {
        label: isPlaying ? 'Pause' : 'Play',
        icon: isPlaying ? STEP_ICONS.pause : STEP_ICONS.play,
        tone: 'primary',
        hotkey: 'P',
        onPress: () => send({ type: isPlaying ? 'pause' : 'play' }),
      },
      { key: 'Play' },
    ),
    control({
      label: 'Next Move',
      icon: STEP_ICONS.next,
      hotkey: 'F',
      move: true,
      onPress: () => send({ type: 'next' }),
    }),
    control({ label: 'End', icon: STEP_ICONS.end, hotkey: 'E', onPress: seek(length) }),
    control({ label: 'Leave', icon: CLOSE_ICON, hotkey: 'L', onPress: leave }),
  ];
}

function endControls(shape: Shape, { position, send }: Playback, leave: () => void): Child[] {
  function again(): void {
    send({ type: 'seek', to: 0 });
    send({ type: 'play' });
  }
  const back = (): void => send({ type: 'seek', to: position - 1 });
  return [
    button(shape, { label: 'Back', icon: STEP_ICONS.back, hotkey: 'B', onPress: back }),
    button(shape, { label: 'Watch Again', tone: 'primary', hotkey: 'P', onPress: again }, { flex: 1 }),
    button(shape, { label: 'Leave', hotkey: 'L', onPress: leave }),
  ];
}

/** Says whose match is on show, and leads back. `aside` has the table leave out whatever would start a match. */
function menuOf(view: View, heading: string, way: ButtonOptions, isRetry: boolean): View['menu'] {
  return (viewState, ui) => {
    const { rules, opponent } = viewState.setup;
    const facts = [
      rules && `Rules: ${titled(rules)}.`,
      opponent && `Opponent: ${viewState.opponentName ?? titled(opponent)}.`,
    ];
    return [
      section(
        heading,
        `${facts.filter(Boolean).join(' ')} Your own game is kept as you left it.`,
        button(ui.shape, { ...way, tone: 'primary' }),
      ),
      ...view.menu(viewState, { ...ui, aside: { isRetry, actions: () => [], ending: [] } }),
    ];
  };
}

export function watchScreens(view: View, playbackNow: () => Playback, leave: () => void, conceded?: Side): Screens {
  return {
    menu: menuOf(view, 'You are watching a replay', { label: 'Leave Replay', onPress: leave }, false),
    screen(viewState, ui) {
      const { shape, notices } = ui;
      const playback = playbackNow();
      const { position, length } = playback;
      // The table knows nothing of a concession, and is left waiting for a move.
      const isGivenUp = conceded && position === length && viewState.tags.includes('awaitingMove');
      const who = conceded === viewState.side ? 'you' : (viewState.opponentName ?? 'the opponent');
      const ending = endControls(shape, playback, leave);
      const screen = view.screen(viewState, {
        ...ui,
        notices: [...notices, banner(`Replay: ${isGivenUp ? `${who} conceded` : `move ${position} of ${length}`}`)],
        aside: { actions: () => (isGivenUp ? ending : stepControls(shape, playback, leave)), ending },
      });
      return { ...screen, base: lookOnly(screen.base) };
    },
  };
}

export interface RetryActions {
  /** The finished retry, as its review reads it. */
  matchOf(ui: TableUi<GameTypes>): string | undefined;
  again(ui: TableUi<GameTypes>): void;
  leave(): void;
}

export function retryScreens(view: View, { matchOf, again, leave }: RetryActions): Screens {
  const end = { label: 'End Retry', onPress: leave };
  return {
    menu: menuOf(view, 'You are retrying a match', end, true),
    screen: (viewState, ui) =>
      view.screen(viewState, {
        ...ui,
        match: matchOf(ui),
        notices: [...ui.notices, banner('Retry: this does not count')],
        aside: {
          isRetry: true,
          actions: (own) => [...own, button(ui.shape, { ...end, hotkey: 'L' }, actionSize(ui.shape, 3))],
          ending: [
            button(
              ui.shape,
              { label: 'Retry Again', tone: 'primary', hotkey: 'T', onPress: () => again(ui) },
              { flex: 1 },
            ),
            button(ui.shape, { ...end, hotkey: 'L' }),
          ],
        },
      }),
  };
}
