import hand from 'icon:hand';
import { GESTURES, type Gesture } from '../../../friend/terms.ts';
import type { GameTypes } from '../../../play/rules.ts';
import { button, page } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import { row, type Screen, type Widget } from '../../../ui/widget.ts';

type Ui = TableUi<GameTypes>;

const PAGE = 'gestures';

export const GESTURE_NEWS: Readonly<
  Record<Gesture, { readonly label: string; readonly own: string; readonly theirs: string }>
> = {
  greet: { label: 'Wave', own: 'wave', theirs: 'waves' },
  laugh: { label: 'Laugh', own: 'laugh', theirs: 'laughs' },
  think: { label: 'Ponder', own: 'ponder', theirs: 'ponders' },
  taunt: { label: 'Dare', own: 'dare them', theirs: 'dares you' },
  applaud: { label: 'Applaud', own: 'applaud', theirs: 'applauds' },
};

/** `absent` names a friend who would not see it. */
export function gestureButton({ shape, select }: Ui, isOver: boolean, absent: string | undefined): Widget {
  const control = {
    label: 'Gesture',
    hotkey: 'G',
    disabled: absent && `${absent} would not see it now.`,
    onPress: () => select({ page: PAGE }),
  };
  return isOver ? button(shape, control, { flex: 1 }) : button(shape, { ...control, icon: hand });
}

export function withGestures(
  screen: Screen,
  { shape, selection, select }: Ui,
  make: (gesture: Gesture) => void,
): Screen {
  if (selection.page !== PAGE) return screen;
  const onDismiss = (): void => select({});
  const buttons = GESTURES.map((gesture, index) => {
    function onPress(): void {
      onDismiss();
      make(gesture);
    }
    return button(
      shape,
      { label: GESTURE_NEWS[gesture].label, hotkey: `${index + 1}`, onPress },
      { grow: 1, width: '30%' },
    );
  });
  const content = row({ gap: SPACE.s, wrap: true, padding: [SPACE.xs, SPACE.m] }, buttons);
  const close = { label: 'Close', hotkey: 'G', onPress: onDismiss };
  return { ...screen, onDismiss, dialog: page(shape, 'Gesture', close, content, 460) };
}
