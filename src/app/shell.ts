import type { Frame } from '../play/frame.ts';
import type { GameTypes } from '../play/rules.ts';
import type { Shelf } from '../storage/shelf.ts';
import { setAside } from '../storage/slot.ts';
import { CLOSE_ICON, MENU_ICON } from '../ui/art.ts';
import { downloadText } from '../ui/download.ts';
import { button } from '../ui/kit.ts';
import type { Shape } from '../ui/shape.ts';
import type { Host } from '../ui/table-view.ts';
import { SKIN, SPACE, TYPE } from '../ui/theme.ts';
import { column, row, type Screen, text, type Widget } from '../ui/widget.ts';
import type { AppActor } from './machine.ts';
import { type MenuContext, menuScreen } from './menu.ts';
import type { Notice } from './notices.ts';
import type { Session } from './session.ts';
import { startOffline } from './ship/door.ts';

/** The whole screen: the table's own, with the app's notices in it and its menu over it. */
export function shellScreen(shape: Shape, app: AppActor, session: Session, shelf: Shelf): Screen {
  const frame = session.frame();
  if (!frame) return { base: column({}) };
  const { context, value } = app.getSnapshot();
  const exportSetAside = (): void =>
    downloadText('chamber-deck-unreadable.json', JSON.stringify(setAside(shelf), null, 2));

  function toast(notice: Notice): Widget {
    const offer =
      notice.offer &&
      {
        undo: { label: 'Undo', hotkey: 'U', onPress: () => app.send({ type: 'undo' }) },
        resume: { label: 'Resume', onPress: () => app.send({ type: 'resume' }) },
        export: { label: 'Export', onPress: exportSetAside },
      }[notice.offer];
    const dismiss = { label: 'Dismiss', icon: CLOSE_ICON, onPress: () => app.send({ type: 'dismiss', notice }) };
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

  const { switches, learned } = context.preferences;
  const host: Host<GameTypes> = {
    shape,
    isNewcomer: !learned.includes(session.view.table.id),
    // One at a time, the newest first, so that they never bury the table.
    notices: context.notices.slice(-1).map(toast),
    menuButton: button(shape, {
      label: 'Menu',
      icon: MENU_ICON,
      hotkey: 'M',
      onPress: () => app.send({ type: 'menu' }),
    }),
    switches,
    setSwitch: (name, on) => app.send({ type: 'prefer', changes: { switches: { [name]: on } } }),
    selection: session.selection(),
    select(selection): void {
      session.select(selection);
      if (value.menu !== 'closed') app.send({ type: 'close' });
    },
    origin: session.origin(),
    profile: session.profile,
    send(move): void {
      session.select({});
      session.send(move);
      startOffline();
    },
    newMatch(changes, seed): void {
      session.select({});
      app.send({ type: 'newMatch', changes, seed });
    },
    record: session.record,
    need: session.need,
    match: session.finished(),
    replay: (link, retryFrom) => app.send({ type: 'replay', link, retryFrom }),
  };
  const screen = session.screen(frame, host);
  const covered =
    value.menu === 'closed' ? screen : { base: screen.base, ...menuScreen(value.menu.open, menuContext(frame)) };
  if (!covered.dialog || host.notices.length === 0) return covered;
  // Under a dialog a notice could be neither read nor answered, so it moves up beside it.
  const notices = column({ align: 'center', padding: SPACE.s }, host.notices);
  const { base } = session.screen(frame, { ...host, notices: [] });
  return { ...covered, base, dialog: column({}, [{ ...covered.dialog, flex: 1 }, notices]) };

  function menuContext(shown: Frame<GameTypes>): MenuContext {
    const isKeeping = Object.keys(setAside(shelf)).length > 0;
    return {
      view: session.view,
      frame: shown,
      host,
      preferences: context.preferences,
      tell: app.send,
      exportSetAside: isKeeping ? exportSetAside : undefined,
    };
  }
}
