import type { GameTypes } from '../play/rules.ts';
import { startOffline } from '../site/door.ts';
import { MENU_ICON } from '../ui/art.ts';
import { button } from '../ui/kit.ts';
import type { Shape } from '../ui/shape.ts';
import type { TableUi } from '../ui/table-view.ts';
import { column, type Screen, type Widget } from '../ui/widget.ts';
import type { Core } from './core.ts';
import { menuScreen } from './menu.ts';
import type { PlayerData } from './player-data.ts';
import { replayStandIn, sharePage } from './replays/door.ts';
import { lifted, toast } from './toast.ts';
import type { Seating } from './usher.ts';

/** What a screen is built from. It can read the app's state, and tell the app things only through the session. */
interface ShellCore extends Pick<Core, 'session' | 'standIns'> {
  readonly app: Pick<Core['app'], 'getSnapshot'>;
}

function tableUiOf(
  shape: Shape,
  { app, session, standIns }: ShellCore,
  seating: Seating,
  notices: Widget[],
): TableUi<GameTypes> {
  const { view, table, game, standIn } = seating;
  const { tell } = session;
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
      onPress: () => tell({ type: 'menu' }),
    }),
    switches,
    setSwitch: (name, on) => tell({ type: 'prefer', changes: { switches: { [name]: on } } }),
    selection: session.selection(),
    select(selection): void {
      session.select(selection);
      if (value.menu !== 'closed') tell({ type: 'close' });
    },
    origin: {
      seed: game?.seed ?? '',
      match: game?.match ?? 1,
      isLinked: table.link.seed !== undefined,
      ...session.still()?.origin,
    },
    profile: session.keptProfile(),
    send(move): void {
      session.select({});
      session.send(move);
      startOffline();
    },
    newMatch: (changes, seed) => tell({ type: 'newMatch', changes, seed }),
    record: seating.record,
    need: table.need,
    // A sandbox's game may not follow from its seed, so there is no going back over it.
    match: seating.link ?? (standIn?.kind === 'sandbox' ? undefined : session.finished()),
    replay: (link, from) => standIns.enter(replayStandIn(tell, link, from)),
  };
}

/** The whole screen: the table's own, with the app's notices in it and its menu over it. */
export function shellScreen(shape: Shape, core: ShellCore, data: PlayerData): Screen {
  const { app, session } = core;
  const [seating, viewState] = [session.seating(), session.viewState()];
  if (!seating || !viewState) return { base: column({}) };
  const instead = session.still()?.screen?.(shape);
  if (instead) return instead;
  const { view } = seating;
  const { context, value } = app.getSnapshot();
  // One at a time, the newest first, so that they never bury the table.
  const notices = context.notices.slice(-1).map((notice) => toast(shape, notice, session.tell, data));
  const ui = tableUiOf(shape, core, seating, notices);
  const cover =
    value.menu === 'closed'
      ? sharePage(view, ui)
      : menuScreen(value.menu.open, {
          view: seating.menu ? { ...view, menu: seating.menu } : view,
          viewState,
          ui,
          preferences: context.preferences,
          tell: session.tell,
          data,
        });
  return lifted({ ...(seating.screen ?? view.screen)(viewState, ui), ...cover }, notices[0]);
}
