import type { GameTypes } from '../../play/rules.ts';
import type { Scenario } from '../../scenarios/read.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { LISTINGS } from '../../tables/browser.ts';
import type { TableView } from '../../ui/table-view.ts';
import { loadSession, type Session, type SessionOptions } from '../session.ts';
import { endingDialog, menuSection, titleTag } from './scenario-pages.ts';

export interface ScenarioActions {
  browse(): void;
  leave(): void;
}

function scratchShelf(): Shelf {
  const kept = new Map<string, string>();
  return {
    read: (key) => kept.get(key) ?? null,
    write: (key, text) => !!kept.set(key, text),
    remove: (key) => void kept.delete(key),
    keys: () => [...kept.keys()],
  };
}

/** The table's own view, less what belongs to the player's games: a profile, and the offer of other matches. */
function scenarioView(view: TableView<GameTypes>, scenario: Scenario, actions: ScenarioActions): TableView<GameTypes> {
  const { shot, createProps, log, cueFor, howToPlay } = view;
  return {
    shot,
    createProps,
    log,
    cueFor,
    howToPlay,
    table: scenario.table,
    menu: (_frame, host) => menuSection(scenario, host, actions),
    screen(frame, host) {
      // A newcomer's hints know nothing of this position, and could mislead in it.
      const screen = view.screen(frame, { ...host, caption: titleTag(scenario), isNewcomer: false });
      const result = screen.dialog && scenario.resultIn(frame.view);
      return result ? { base: screen.base, dialog: endingDialog(scenario, result, host, actions) } : screen;
    },
  };
}

/** A session that is given nothing of the player's: not their storage, their link or their list of learned tables. */
export async function scenarioSession(
  scenario: Scenario,
  options: SessionOptions,
  actions: ScenarioActions,
): Promise<Session> {
  const { table, seed } = scenario;
  const listing = LISTINGS.find(({ id }) => id === table.id) ?? options.listing;
  const session = await loadSession({
    ...options,
    listing: { ...listing, load: async () => scenarioView(await listing.load(), scenario, actions) },
    query: new URLSearchParams(seed ? { seed } : {}),
    shelf: scratchShelf(),
    onFinished: () => {},
  });
  return {
    ...session,
    // A new match is another try.
    prepare: (opening, signal) =>
      session.prepare(opening.type === 'newMatch' ? { type: 'newMatch', seed: seed ?? null } : opening, signal),
  };
}
