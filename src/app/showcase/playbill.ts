import { waitFor } from 'xstate';
import type { RoomSource } from '../../stage/rooms/files.ts';
import type { Shape } from '../../ui/shape.ts';
import { loadSession } from '../session.ts';
import type { Venue } from './door.ts';
import type { Gallery } from './gallery.ts';
import { type Billed, loadScenario, refusalOf } from './scenario-files.ts';
import { briefingPage, type MenuPage, scenariosPage } from './scenario-pages.ts';
import { type ScenarioActions, scenarioSession } from './scenario-session.ts';

/** Puts scenarios on in place of the player's own game, and gives that game back. */
export interface Playbill extends ScenarioActions {
  /** For the table that the app is about to load as it starts. `usualRoom` is the one to go back to. */
  openWith(scenario: Billed, usualRoom: string | undefined): void;
  /** `hasRoom` says that its room came with it, and is already on show. */
  open(wanted: string | File, hasRoom?: boolean): Promise<void>;
  /** Shows the title and description of the scenario that is on, if one is. */
  brief(): void;
  /** What takes the place of the menu's Showcase page, if anything does. */
  page(shape: Shape, problem: string | undefined): MenuPage | undefined;
}

export function createPlaybill(venue: Venue, gallery: Gallery, complain: (text: string) => void): Playbill {
  const { detour } = venue;
  const app = venue.app();
  let homeTable = '';
  /** The player's room, while the scenario's stands in for it. */
  let lent: { readonly usual: string | RoomSource; readonly to: string } | undefined;
  let turn = 0;
  let page: 'scenarios' | 'briefing' | undefined;

  /** These are pages of the menu, so the game waits behind them. */
  function show(wanted: typeof page): void {
    app.send({ type: 'menu' });
    app.send({ type: 'showcase' });
    page = wanted;
    venue.render();
  }
  app.subscribe((snapshot) => {
    if (!snapshot.matches({ menu: { open: 'showcase' } })) page = undefined;
  });

  /** A change of table is not heard while one is loading. */
  const seated = (): Promise<unknown> => waitFor(app, (snapshot) => snapshot.matches({ table: 'seated' }));

  function giveRoomBack(): void {
    // A room that the player has chosen since stays.
    if (lent?.to === gallery.onShow().room.name) gallery.showRoom(lent.usual);
    lent = undefined;
  }

  async function borrowRoom(wanted: string): Promise<void> {
    const { name, files } = gallery.onShow().room;
    if (name.toLowerCase() === wanted.replace(/.*[/\\]/, '').toLowerCase()) return;
    const read = async (path: string): Promise<Uint8Array> => files.get(path) ?? new Uint8Array();
    const shown = files.size ? { name, read: () => read([...files.keys()][0] ?? ''), readSideFile: read } : name;
    const usual = lent?.to === name ? lent.usual : shown;
    if (await gallery.showRoom(wanted)) lent = { usual, to: gallery.onShow().room.name };
  }

  /** The next table to be loaded is the scenario's. Any change of table after that ends it. */
  function book(scenario: Billed): void {
    if (!gallery.onShow().scenario) homeTable = app.getSnapshot().context.tableId;
    gallery.setScenario(scenario);
    detour.loadSession = (options) => {
      detour.loadSession = (next) => {
        detour.loadSession = undefined;
        gallery.setScenario(undefined);
        giveRoomBack();
        return loadSession(next);
      };
      return scenarioSession(scenario, options, playbill);
    };
  }

  const playbill: Playbill = {
    openWith(scenario, usualRoom): void {
      book(scenario);
      show('briefing');
      lent = usualRoom === undefined ? undefined : { usual: usualRoom, to: gallery.onShow().room.name };
    },
    async open(wanted, hasRoom): Promise<void> {
      const mine = ++turn;
      try {
        const scenario = await loadScenario(wanted);
        await seated();
        // The last scenario asked for wins.
        if (mine !== turn) return;
        if (detour.isSandbox) throw new Error("Leave the inspector's sandbox first.");
        book(scenario);
        app.send({ type: 'changeTable', tableId: scenario.table.id });
        show('briefing');
        if (hasRoom) lent = undefined;
        else if (scenario.room) await borrowRoom(scenario.room);
        else giveRoomBack();
      } catch (error) {
        if (mine === turn) complain(refusalOf(error));
      }
    },
    page(shape, problem): MenuPage | undefined {
      if (page === 'scenarios') return scenariosPage(shape, problem, playbill.open, () => show(undefined));
      const { scenario } = gallery.onShow();
      return page && scenario && briefingPage(shape, scenario, problem, playbill, () => app.send({ type: 'close' }));
    },
    brief: () => gallery.onShow().scenario && show('briefing'),
    browse: () => show('scenarios'),
    leave: () => seated().then(() => app.send({ type: 'changeTable', tableId: homeTable })),
  };
  return playbill;
}
