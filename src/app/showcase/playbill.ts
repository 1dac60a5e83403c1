import type { Shape } from '../../ui/shape.ts';
import type { Venue } from './door.ts';
import type { Gallery } from './gallery.ts';
import type { Bulletin } from './news.ts';
import type { MenuPage } from './page.ts';
import { createRoomLoan } from './room-loan.ts';
import { type Billed, loadScenario, refusalOf } from './scenario-files.ts';
import { briefingPage, type ScenarioActions, scenariosPage } from './scenario-pages.ts';
import { scenarioStandIn } from './scenario-stand-in.ts';

/** Puts scenarios on in place of the player's own game, and gives that game back. */
export interface Playbill extends ScenarioActions {
  current(): Billed | undefined;
  /** For the scenario in the address, whose room is already on show. `usualRoom` is the one to go back to. */
  openWith(scenario: Billed, usualRoom: string | undefined): void;
  /** `hasRoom` says that its room came with it, and is already on show. False if it was not put on. */
  open(wanted: string | File, hasRoom?: boolean): Promise<boolean>;
  /** Returns what brings back the table, the scenario and the room that are now on show. */
  mark(): () => void;
  /** Shows the title and description of the scenario that is on, if one is. */
  brief(): void;
  /** What takes the place of the menu's Showcase page, if anything does. */
  page(shape: Shape, problem: Bulletin | undefined): MenuPage | undefined;
}

export function createPlaybill(venue: Venue, gallery: Gallery, complain: (text: string) => void): Playbill {
  const { app, standIns } = venue;
  let current: Billed | undefined;
  const loan = createRoomLoan(gallery);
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
    loan.giveBack();
  });

  function book(scenario: Billed): void {
    standIns.enter(scenarioStandIn(scenario, scenario.view, playbill));
    current = scenario;
  }

  const playbill: Playbill = {
    current: () => current,
    openWith(scenario, usualRoom): void {
      book(scenario);
      playbill.brief();
      loan.owe(usualRoom);
    },
    async open(wanted, hasRoom): Promise<boolean> {
      const mine = ++turn;
      try {
        const scenario = await loadScenario(wanted);
        // The last scenario asked for wins.
        if (mine !== turn) return false;
        book(scenario);
        playbill.brief();
        if (hasRoom) loan.owe(undefined);
        else if (scenario.room) await loan.borrow(scenario.room);
        else loan.giveBack();
        return true;
      } catch (error) {
        if (mine === turn) complain(refusalOf(error));
        return false;
      }
    },
    mark(): () => void {
      const [{ tableId }, scenario, restoreRoom] = [app.getSnapshot().context, current, loan.mark()];
      return () => {
        turn++;
        // The marked room is coming back, so the end of a scenario must not send for another.
        loan.owe(undefined);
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
    browse: () => show('scenarios'),
    leave: () => standIns.leave('scenario'),
  };
  return playbill;
}
