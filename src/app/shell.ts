import type { GameTypes } from '../play/rules.ts';
import { MENU_ICON } from '../ui/art.ts';
import { button } from '../ui/kit.ts';
import type { Shape } from '../ui/shape.ts';
import type { Host } from '../ui/table-view.ts';
import { column, type Screen, type Widget } from '../ui/widget.ts';
import type { Core } from './core.ts';
import { menuScreen } from './menu.ts';
import type { PlayerData } from './player-data.ts';
import { replayStandIn, sharePage } from './replays/door.ts';
import { startOffline } from './ship/door.ts';
import { lifted, toast } from './toast.ts';
import type { Seating } from './usher.ts';

function hostOf(shape: Shape, { app, session, standIns }: Core, seating: Seating, notices: Widget[]): Host<GameTypes> {
  const { view, table, game, standIn } = seating;
  const { context, value } = app.getSnapshot();
  const { switches, learned } = context.preferences;
  return {
    shape,
    notices,
    isNewcomer: !learned.includes(view.table.id),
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
    origin: { seed: game?.seed ?? '', match: game?.match ?? 1, isLinked: table.link.seed !== undefined },
    profile: seating.progress.profile(),
    send(move): void {
      session.select({});
      session.send(move);
      startOffline();
    },
    newMatch: (changes, seed) => app.send({ type: 'newMatch', changes, seed }),
    record: seating.record,
    need: table.need,
    // A sandbox's game may not follow from its seed, so there is no going back over it.
    match: seating.link ?? (standIn?.kind === 'sandbox' ? undefined : session.finished()),
    replay: (link, from) => standIns.enter(replayStandIn(app.send, link, from)),
  };
}

/** The whole screen: the table's own, with the app's notices in it and its menu over it. */
export function shellScreen(shape: Shape, core: Core, data: PlayerData): Screen {
  const { app, session } = core;
  const [seating, frame] = [session.seating(), session.frame()];
  if (!seating || !frame) return { base: column({}) };
  const { view } = seating;
  const { context, value } = app.getSnapshot();
  // One at a time, the newest first, so that they never bury the table.
  const notices = context.notices.slice(-1).map((notice) => toast(shape, notice, app.send, data));
  const host = hostOf(shape, core, seating, notices);
  const cover =
    value.menu === 'closed'
      ? sharePage(view, host)
      : menuScreen(value.menu.open, {
          view: seating.menu ? { ...view, menu: seating.menu } : view,
          frame,
          host,
          preferences: context.preferences,
          tell: app.send,
          data,
        });
  return lifted({ ...(seating.screen ?? view.screen)(frame, host), ...cover }, notices[0]);
}
