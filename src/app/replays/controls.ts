import type { Playback } from '../../play/playback.ts';
import { CLOSE_ICON } from '../../ui/art.ts';
import { type ButtonOptions, button } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { STEP_ICONS } from '../../ui/step-icons.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, text, type Widget } from '../../ui/widget.ts';

/** Says that the game on screen is not the player's own. */
export function banner(words: string): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.5), radius: RADIUS.round };
  return column({ key: 'banner', skin, padding: [1, SPACE.m] }, [text(words, { ...TYPE.small, color: COLOR.ink })]);
}

/** The table's own moves, which an onlooker may read and not make. */
export function lookOnly(widget: Widget): Widget {
  const { control, children, key } = widget;
  if (control?.move && key !== 'Next Move')
    return { ...widget, control: { ...control, disabled: 'This is a replay.' } };
  return children ? { ...widget, children: children.map(lookOnly) } : widget;
}

export function stepControls(shape: Shape, playback: Playback, length: number, leave: () => void): Child[] {
  const position = playback.position();
  const playing = playback.isPlaying();
  const atStart = position === 0 ? 'This is the start of the match.' : undefined;
  const roomy = shape.form === 'wide' && !shape.tight;
  const control = ({ icon, ...options }: ButtonOptions, props: Widget = {}): Widget =>
    button(shape, roomy ? options : { icon, ...options }, { flex: 1, maxWidth: 170, ...props });
  const back = (): void => playback.seek(position - 1);
  return [
    // The smallest phone has room for six fingers.
    shape.width >= 370 &&
      control({
        label: 'Start',
        icon: STEP_ICONS.start,
        hotkey: 'A',
        disabled: atStart,
        onPress: () => playback.seek(0),
      }),
    control({ label: 'Back', icon: STEP_ICONS.back, hotkey: 'B', disabled: atStart, onPress: back }),
    control(
      {
        label: playing ? 'Pause' : 'Play',
        icon: playing ? STEP_ICONS.pause : STEP_ICONS.play,
        tone: 'primary',
        hotkey: 'P',
        onPress: () => playback.setPlaying(!playing),
      },
      { key: 'Play' },
    ),
    control({ label: 'Next Move', icon: STEP_ICONS.next, hotkey: 'F', move: true, onPress: playback.next }),
    control({ label: 'End', icon: STEP_ICONS.end, hotkey: 'E', onPress: () => playback.seek(length) }),
    control({ label: 'Leave', icon: CLOSE_ICON, hotkey: 'L', onPress: leave }),
  ];
}

export function endControls(shape: Shape, playback: Playback, leave: () => void): Child[] {
  function again(): void {
    playback.seek(0);
    playback.setPlaying(true);
  }
  const back = (): void => playback.seek(playback.position() - 1);
  return [
    button(shape, { label: 'Back', icon: STEP_ICONS.back, hotkey: 'B', onPress: back }),
    button(shape, { label: 'Watch Again', tone: 'primary', hotkey: 'P', onPress: again }, { flex: 1 }),
    button(shape, { label: 'Leave', hotkey: 'L', onPress: leave }),
  ];
}
