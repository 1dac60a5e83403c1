import type { OpenedGame } from '../modes/mode.ts';
import type { GameTypes } from '../play/rules.ts';
import { startOffline } from '../site/lazy.ts';
import { listingOf } from '../tables/browser.ts';
import { MENU_ICON } from '../ui/art.ts';
import { button } from '../ui/kit.ts';
import type { Shape } from '../ui/shape.ts';
import type { TableUi, TableView } from '../ui/table-view.ts';
import { column, type OpenPage, type Screen, type Widget } from '../ui/widget.ts';
import type { Friends } from './friend/start.ts';
import { loadMenu, menuOnDemand, prepareMenu } from './menu/lazy.ts';
import { replayStart } from './options.ts';
import type { PlayerData } from './progress/player-data.ts';
import type { System } from './system.ts';
import { toast, withNoticeOnTop } from './toast.ts';

const loadSharePage = (): Promise<typeof import('./menu/share-page.ts')> => import('./menu/share-page.ts');

function tableUiOf(
  shape: Shape,
  system: System,
  game: OpenedGame,
  notices: Widget[],
  data: PlayerData,
): TableUi<GameTypes> {
  const { app, presenter } = system;
  const { tell } = presenter;
  const { view, loaded, actor, mode, referee } = game;
  const { context, value } = app.getSnapshot();
  const { switches, learned } = context.preferences;
  const { seed = '', match = 1 } = actor?.getSnapshot().context.game ?? {};
  const opener = (type: 'menu' | 'lobby') => (): void => {
    loaded.forgetFailures();
    tell({ type });
  };
  return {
    shape,
    notices,
    isNewcomer: !learned.includes(view.table.id),
    menuButton: button(shape, { label: 'Menu', icon: MENU_ICON, hotkey: 'M', onPress: opener('menu') }),
    openLobby: opener('lobby'),
    invitation: () => (mode === 'solo' ? loaded.need(loadMenu)?.invitation(shape, data.localStore, tell) : undefined),
    switches,
    setSwitch: (name, on) => tell({ type: 'prefer', changes: { switches: { [name]: on } } }),
    selection: presenter.selection(),
    select(selection): void {
      presenter.select(selection);
      if (value.menu !== 'closed') tell({ type: 'close' });
    },
    origin: { seed, match, isLinked: loaded.link.seed !== undefined, ...presenter.frozen()?.origin },
    profile: presenter.profile(),
    send(move, selection = {}): void {
      presenter.select(selection);
      presenter.send(move);
      startOffline();
    },
    newMatch: (changes, newSeed) => tell({ type: 'newMatch', changes, seed: newSeed }),
    record: () => system.recordAt(loaded),
    need: loaded.need,
    // A sandbox's game may not follow from its seed, so there is no going back over it.
    match: referee ? referee.replay() : (game.link ?? (mode === 'sandbox' ? undefined : presenter.finished())),
    replay: (link, from) => app.send(replayStart(link, from)),
  };
}

/** The Share page, if it is open and has loaded. */
export function openSharePage({ table }: TableView<GameTypes>, ui: TableUi<GameTypes>): OpenPage | undefined {
  const loadNotation = listingOf(table.id).replays?.load;
  if (ui.selection.page !== 'share' || !ui.match || !loadNotation) return undefined;
  const [loaded, notation] = [ui.need(loadSharePage), ui.need(loadNotation)];
  return notation && loaded?.sharePage(table.rules, notation, ui.match, ui);
}

/** The whole screen: the table's own, with the app's notices in it and its menu over it. */
export function appScreen(shape: Shape, system: System, data: PlayerData, friends?: Friends): Screen {
  const { app, presenter } = system;
  const [game, viewState] = [presenter.game(), presenter.viewState()];
  if (!game || !viewState) return { base: column({}) };
  prepareMenu(game.loaded);
  const instead = presenter.frozen()?.screen?.(shape);
  if (instead) return instead;
  const view = { ...game.view, ...game.screens };
  const { context, value } = app.getSnapshot();
  const { preferences } = context;
  // One at a time, the newest first, so that they never bury the table.
  const notices = context.notices.slice(-1).map((notice) => toast(shape, notice, presenter.tell, data));
  const ui = tableUiOf(shape, system, game, notices, data);
  const page = value.menu !== 'closed' && (typeof value.menu.open === 'string' ? value.menu.open : 'showcase');
  const { isVisitor } = system;
  const cover = page
    ? menuOnDemand(page, {
        view,
        viewState,
        ui,
        preferences,
        data,
        friends,
        isVisitor,
        mode: game.mode,
        tell: presenter.tell,
      })
    : openSharePage(view, ui);
  const own = view.screen(viewState, ui);
  const dressed = presenter.follower()?.dress(own, viewState, ui) ?? own;
  return withNoticeOnTop({ ...dressed, ...cover }, notices[0]);
}
