import type { Notice } from '../modes/notices.ts';
import { CLOSE_ICON } from '../ui/art.ts';
import { button } from '../ui/kit.ts';
import type { Shape } from '../ui/shape.ts';
import { SKIN, SPACE, TYPE } from '../ui/theme.ts';
import { column, row, type Screen, text, type Widget } from '../ui/widget.ts';
import type { PlayerData } from './progress/player-data.ts';
import type { Tell } from './state.ts';

export function toast(shape: Shape, notice: Notice, tell: Tell, data?: PlayerData): Widget {
  const offer =
    notice.offer &&
    {
      undo: { label: 'Undo', hotkey: 'U', onPress: () => tell({ type: 'undo' }) },
      resume: { label: 'Resume', onPress: () => tell({ type: 'resume' }) },
      export: data && { label: 'Export', onPress: data.exportOriginals },
      tab: data?.openInTab && { label: 'Open in a Tab', onPress: data.openInTab },
    }[notice.offer];
  const dismiss = { label: 'Dismiss', icon: CLOSE_ICON, onPress: () => tell({ type: 'dismiss', notice }) };
  return row(
    {
      key: notice.text,
      skin: { ...SKIN.dialog, radius: SPACE.l },
      padding: SPACE.xs,
      gap: SPACE.xs,
      align: 'center',
      maxWidth: 520,
      motion: { enter: 'rise', exit: 'fade' },
    },
    [
      column({ shrink: 1, padding: [0, SPACE.s] }, [
        text(notice.text, { ...TYPE.detail, color: TYPE.body.color }, { semantics: { role: 'alert' } }),
      ]),
      offer && button(shape, { ...offer, tone: 'primary' }),
      // Resuming is the only way on from a crash.
      notice.offer !== 'resume' && button(shape, dismiss),
    ],
  );
}

/** Under a modal dialog a notice could be neither read nor answered, so it moves into the dialog. */
export function withNoticeOnTop(screen: Screen, notice: Widget | undefined): Screen {
  if (!screen.dialog || !notice) return screen;
  const without = (widget: Widget): Widget => ({
    ...widget,
    children: widget.children?.filter(({ key }) => key !== notice.key).map(without),
  });
  const within = (widget: Widget): Widget => ({
    ...widget,
    children:
      widget.semantics?.role === 'dialog'
        ? [...(widget.children ?? []), { ...notice, alignSelf: 'center', motion: undefined }]
        : widget.children?.map(within),
  });
  return { ...screen, base: without(screen.base), dialog: within(screen.dialog) };
}
