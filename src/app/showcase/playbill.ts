import type { Shape } from '../../ui/shape.ts';
import type { Venue } from './door.ts';
import type { Bulletin, News } from './news.ts';
import type { MenuPage } from './page.ts';
import type { RoomChoice } from './room-choice.ts';
import { type Billed, loadScenario, refusalOf } from './scenario-files.ts';
import { briefingPage, type ScenarioActions, scenariosPage } from './scenario-pages.ts';
import { scenarioStandIn } from './scenario-stand-in.ts';

/** Puts scenarios on in place of the player's own game, and gives that game back. */
export interface Playbill extends ScenarioActions {
  current(): Billed | undefined;
  /** For the scenario in the address, whose room is already on show. */
  openWith(scenario: Billed): void;
  /** `hasRoom` says that its room came with it, and is already on show. False if it was not put on. */
  open(wanted: string | File, hasRoom?: boolean): Promise<boolean>;
  /** Returns what brings back the table, the scenario and the room that are now on show. */
  mark(): () => void;
  /** Shows the title and description of the scenario that is on, if one is. */
  brief(): void;
  /** What takes the place of the menu's Showcase page, if anything does. */
  page(shape: Shape, problem: Bulletin | undefined): MenuPage | undefined;
}

export function createPlaybill(venue: Venue, rooms: RoomChoice, news: Pick<News, 'complain' | 'clear'>): Playbill {
  const { app, standIns } = venue;
  let current: Billed | undefined;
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
    if (!current || standIns.isOn('scenario')) return;
    current = undefined;
    news.clear();
    void rooms.follow(undefined);
  });

  function book(scenario: Billed): void {
    standIns.enter(scenarioStandIn(scenario, scenario.view, playbill));
    current = scenario;
  }

  const playbill: Playbill = {
    current: () => current,
    openWith(scenario): void {
      book(scenario);
      playbill.brief();
    },
    async open(wanted, hasRoom): Promise<boolean> {
      const mine = ++turn;
      // News of a room that came with it, or of why that was refused, is still true.
      if (!hasRoom) news.clear();
      try {
        const scenario = await loadScenario(wanted);
        // The last scenario asked for wins.
        if (mine !== turn) return false;
        book(scenario);
        playbill.brief();
        if (!hasRoom) await rooms.follow(scenario);
        return true;
      } catch (error) {
        if (mine === turn) news.complain(refusalOf(wanted, error));
        return false;
      }
    },
    mark(): () => void {
      const [{ tableId }, scenario, restoreRoom] = [app.getSnapshot().context, current, rooms.mark()];
      return () => {
        turn++;
        if (tableId !== app.getSnapshot().context.tableId) app.send({ type: 'changeTable', tableId });
        if (!scenario && current) playbill.leave();
        if (scenario && scenario !== current) book(scenario);
        restoreRoom();
      };
    },
    page(shape, problem): MenuPage | undefined {
      if (page === 'scenarios') return scenariosPage(shape, problem, playbill, () => show(undefined));
      return page && current && briefingPage(shape, current, problem, playbill, () => app.send({ type: 'close' }));
    },
    brief: () => current && show('briefing'),
    browse(): void {
      news.clear();
      show('scenarios');
    },
    leave: () => standIns.leave('scenario'),
  };
  return playbill;
}
