import { lobbyPage } from '../../../src/app/lobby/lobby.ts';
import { duelLines, rogueLines } from '../../../src/app/lobby/table-progress.ts';
import { invitation, menuScreen } from '../../../src/app/menu/menu.ts';
import { openSharePage } from '../../../src/app/screen.ts';
import { cameraScreen, tourScreen } from '../../../src/app/showcase/overlays.ts';
import { showcasePage } from '../../../src/app/showcase/page.ts';
import { toast, withNoticeOnTop } from '../../../src/app/toast.ts';
import { BUILT_IN_LEVELS } from '../../../src/levels/built-in.ts';
import { readLevel } from '../../../src/levels/read.ts';
import { matchScreens } from '../../../src/modes/level/screens.ts';
import { NOTICES, unreadableNotice } from '../../../src/modes/notices.ts';
import { retryScreens, watchScreens } from '../../../src/modes/replay/screens.ts';
import { briefingPage, scenarioView } from '../../../src/modes/scenario/screens.ts';
import { writeReplay } from '../../../src/play/replay.ts';
import { randomStrategy } from '../../../src/play/seats.ts';
import { BUILT_IN_ROOMS } from '../../../src/rooms/built-in.ts';
import { BUILT_IN_SCENARIOS } from '../../../src/scenarios/built-in.ts';
import { TABLES } from '../../../src/tables/headless.ts';
import { MENU_ICON } from '../../../src/ui/art.ts';
import { button } from '../../../src/ui/kit.ts';
import { sitAt } from '../play/sit-at.ts';
import { read } from '../scenarios/support.ts';
import { fakeLocalStore } from '../storage/fake-storage.ts';
import { shapeFor } from './fit-shapes.ts';

// Every screen of the game, as a name and a function from a shape.

/** Of each phase, in each game. */
const FRAMES_A_PHASE = 3;
const MENU_PAGES = ['index', 'howToPlay', 'log', 'settings', 'credits', 'tools'];
const DATA = { hasSetAside: () => true };
const SOME_NOTICES = [NOTICES.replaced, unreadableNotice('settings', 'newer'), NOTICES.notSaving, NOTICES.demoGame];

export const widgetsOf = (widget) => [widget, ...(widget.children ?? []).flatMap(widgetsOf)];

const loaded = new Map();
const loading = new Map();
function need(loader) {
  if (!loading.has(loader))
    loading.set(
      loader,
      loader().then((value) => loaded.set(loader, value)),
    );
  return loaded.get(loader);
}

function uiFor(view, shape, { profile = view.profile?.blank(), notice, isInvited, ...changes } = {}) {
  return {
    shape,
    isNewcomer: true,
    notices: notice ? [toast(shape, notice, () => {}, DATA)] : [],
    menuButton: button(shape, { label: 'Menu', icon: MENU_ICON }),
    invitation: () => isInvited && invitation(shape, fakeLocalStore().localStore),
    switches: {},
    selection: {},
    origin: { seed: 'fit', match: 1 },
    profile: { current: () => profile, change() {} },
    record: () => undefined,
    need,
    ...changes,
  };
}

/** A game of random play: a few frames of each phase, and the game as it ended. */
async function play(table, options) {
  const { clock, viewStates, open } = await sitAt(table, { ...options, player: randomStrategy() });
  while (clock.hurry());
  const some = table.phases.flatMap((phase) => {
    const all = viewStates.filter((viewState) => viewState.phase === phase);
    return all.filter((_, index) => index % Math.ceil(all.length / FRAMES_A_PHASE) === 0);
  });
  return { viewStates: some, last: viewStates.at(-1), game: open.game() };
}

/** As the app puts a table's screen together. `draw` may be a replay's or a scenario's in place of the table's. */
export function screenOf(name, view, viewState, changes = {}, draw = view.screen) {
  function build(shape, more) {
    const ui = uiFor(view, shape, { ...changes, ...more });
    return withNoticeOnTop({ ...draw(viewState, ui), ...openSharePage(view, ui) }, ui.notices[0]);
  }
  return { name: `${name} ${viewState.phase}${changes.notice ? ' with a notice' : ''}`, build };
}

/** A screen, and every page or choice that pressing its controls brings up, short of a move. */
export async function withAllItOpens(screen, selection = {}, seen = new Set()) {
  const selections = [];
  const select = (next) => selections.push(next);
  const quiet = { selection, select, send() {}, newMatch() {}, replay() {}, setSwitch() {} };
  const shape = shapeFor({ width: 1280, height: 720 });
  screen.build(shape, quiet);
  await Promise.all(loading.values());
  const { base, dialog } = screen.build(shape, quiet);
  for (const { control } of widgetsOf(dialog ?? base)) {
    // These ask the browser for a file or for the clipboard.
    if (control && !control.disabled && !/^(Export|Import|Copy|Share\.\.\.)/.test(control.label)) control.onPress?.();
  }
  const name = `${screen.name} ${Object.values(selection).join(' ')}`.trim();
  const found = [{ name, build: (each) => screen.build(each, { selection }) }];
  for (const next of selections) {
    // Of choices that differ only in what was picked, one stands for all.
    const [cards, relic] = [next.cards && 'some', next.relic && 'one'];
    const id = JSON.stringify({ ...next, cards, relic, loadout: undefined, difficulty: undefined });
    if (id === '{}' || seen.has(id)) continue;
    seen.add(id);
    found.push(...(await withAllItOpens(screen, next, seen)));
  }
  return found;
}

export function menuOf(view, viewState, page, changes) {
  function build(shape, more) {
    const ui = uiFor(view, shape, { ...changes, ...more });
    const context = {
      view,
      viewState,
      ui,
      preferences: {},
      data: changes && 'data' in changes ? changes.data : DATA,
      tell() {},
    };
    return withNoticeOnTop({ base: {}, ...menuScreen(page, context) }, ui.notices[0]);
  }
  return { name: `menu ${page}`, build };
}

async function replayScreens(view, { replays }, { viewStates, game }) {
  const notation = await replays.load();
  const link = writeReplay(view.table.rules, notation, game);
  const watching = watchScreens(view, () => ({ position: 10, length: 22, isPlaying: true }));
  const retrying = retryScreens(view, { matchOf: () => link });
  return viewStates.flatMap((viewState) => [
    screenOf('replay', view, viewState, { match: link }, watching.screen),
    screenOf('retry', view, viewState, { match: link }, retrying.screen),
  ]);
}

async function scenarioScreens(view, text) {
  const scenario = await read(text);
  const staged = scenarioView(view, scenario, {});
  const { viewStates } = await play(scenario.table, { seed: scenario.seed });
  return [
    { name: `${scenario.title} briefing`, build: (shape) => briefingPage(shape, scenario, undefined, {}) },
    menuOf(staged, viewStates[0], 'index'),
    ...viewStates
      .filter((viewState, index) => viewState.phase !== viewStates[index - 1]?.phase)
      .map((viewState) => screenOf(scenario.title, staged, viewState)),
  ];
}

/** The Night's last match at this table, with every edge bought, on the last life and with a full purse. */
async function levelScreens(view) {
  const loaders = Object.fromEntries(TABLES.map((table) => [table.id, async () => table]));
  const { title, steps } = await readLevel(BUILT_IN_LEVELS.night, loaders);
  const { bout } = steps.flatMap(({ stops }) => stops).findLast((stop) => stop.bout.door.tableId === view.table.id);
  const { table } = bout.scenarioWith(bout.edges.map(({ id }) => id));
  const staged = { ...view, table };
  const screens = matchScreens(staged, { title, door: bout.door, lives: 1, purse: 99_999 }, true, {});
  // The opponent's own strategy would be solved or downloaded first.
  const { viewStates, last, game } = await play(table, {
    seed: 'fit',
    opponent: view.table.defaultSetup.opponent && randomStrategy(),
  });
  const [first] = viewStates;
  return [
    ...viewStates
      .filter((viewState, index) => viewState.phase !== viewStates[index - 1]?.phase)
      .map((viewState) => screenOf('level', staged, viewState, {}, screens.screen)),
    screenOf('level end', staged, last, { match: game }, screens.screen),
    screenOf('level concede', staged, first, { selection: { page: 'concede' } }, screens.screen),
    menuOf({ ...staged, ...screens }, first, 'index'),
  ];
}

export async function tableScreens(listing, view) {
  loaded.set(view.loadPages, await view.loadPages());
  const { defaultSetup, choices } = view.table;
  const setups = [
    defaultSetup,
    ...choices.rules.map((rules) => ({ ...defaultSetup, rules })),
    ...choices.opponent.slice(1, 2).map((opponent) => ({ ...defaultSetup, opponent })),
  ];
  const games = await Promise.all(setups.map((setup, index) => play(view.table, { seed: `${index}`, setup })));
  const [{ viewStates, last, game }] = games;
  const withOdds = { switches: { odds: true } };
  const scenarios = BUILT_IN_SCENARIOS.filter(({ tableId }) => tableId === listing.id);
  const screens = [
    ...games.flatMap((each, number) =>
      each.viewStates.map((viewState, index) =>
        screenOf('play', view, viewState, {
          match: viewState === each.last ? each.game : undefined,
          isNewcomer: index % 3 < 2,
          ...(number % 2 && withOdds),
        }),
      ),
    ),
    ...viewStates.map((viewState, index) =>
      screenOf('play', view, viewState, { notice: SOME_NOTICES[index % SOME_NOTICES.length] }),
    ),
    ...(await withAllItOpens(screenOf('end', view, last, { match: game }))),
    // A win names the opponent's habit, at more length than a loss hints at it.
    ...choices.opponent.slice(2).map((opponent) => {
      const won = {
        ...last,
        setup: { ...last.setup, opponent },
        view: { ...last.view, winner: 'player', result: 'player' },
      };
      return screenOf(`won against ${opponent}`, view, won, { match: game, isInvited: true });
    }),
    screenOf('invited', view, last, { match: game, isInvited: true }),
    ...MENU_PAGES.map((page) => menuOf(view, last, page)),
    menuOf(view, last, 'index', { notice: SOME_NOTICES[1] }),
    ...(listing.replays ? await replayScreens(view, listing, games[0]) : []),
    ...(await levelScreens(view)),
    ...(await Promise.all(scenarios.map(({ text }) => scenarioScreens(view, text)))).flat(),
  ];
  for (const { build } of screens) build(shapeFor({ width: 1280, height: 720 }));
  await Promise.all(loading.values());
  return screens;
}

/** As a newcomer finds it, and as one who has played a great deal does. */
function lobbyScreens() {
  const today = '2027-01-05';
  const duel = duelLines(['house', 'sharp'], { tallies: { house: { standard: { wins: 120 } } } }, '120 won, 108 lost');
  const rogue = rogueLines({ wins: 0, best: { floor: 14 } }, { path: Array(12) });
  return [
    { night: { plays: 0, endings: [] }, daily: { record: {}, today }, tables: {}, scenariosWon: [] },
    {
      night: { plays: 9, best: 12_345, endings: ['Paid in Full'], underWay: { step: 1, lives: 2, purse: 1200 } },
      daily: { record: { [today]: { slips: [], isSolved: true } }, today },
      tables: { 'chamber-deck': duel, 'bluff-and-blade': duel, 'poker-rogue': rogue },
      scenariosWon: BUILT_IN_SCENARIOS.map(({ id }) => id),
    },
  ].map((progress) => ({ name: 'lobby', build: (shape) => lobbyPage({ shape, ...progress }) }));
}

export function showcaseScreens() {
  const costs = { triangles: 211_111, drawCalls: 11, textureMegabytes: 0 };
  const own = {
    title: 'Zoë’s Loft, above the Old Tannery at No. 11',
    byline: 'A study in brass and smoke, by a designer with a good deal to say about it',
    credits: ['"Loft", by The Tannery Works (https://example.com)', 'Licence: CC-BY-4.0'],
    stops: [{ caption: 'The window looks north, over the river and the eleven chimneys of the gasworks. '.repeat(2) }],
  };
  const rooms = [...BUILT_IN_ROOMS, own].map((room) => ({ ...room, costs, found: ['A table.'], assumed: ['A lamp.'] }));
  const problem = { text: 'loft.glb could not be opened: its texture wall.png is damaged.', isProblem: true };
  const options = [...BUILT_IN_ROOMS.map(({ label }) => label), 'Zoë’s Loft, a…'].map((label) => ({
    label,
    value: label,
  }));
  const picker = { options: () => options, shownId: () => options[0].value };
  const labelled = (...labels) => labels.map((label) => ({ label }));
  const [toSee, toMake] = [
    labelled('Free Camera', 'Start Demo'),
    labelled('Download Starter', 'Open File', 'Download Site'),
  ];
  return [
    ...lobbyScreens(),
    { name: 'free camera', build: (shape) => cameraScreen(shape, { getSnapshot: () => ({ hasTag: () => false }) }) },
    ...rooms.flatMap((room) => [
      {
        name: 'showcase',
        build: (shape) => showcasePage(shape, { room, rooms: picker, news: problem, toSee, toMake }),
      },
      ...[undefined, ...room.stops.map(({ caption }) => ({ stop: 27, stops: 30, caption }))].map((place) => ({
        name: 'tour',
        build: (shape) => tourScreen(shape, { room, place, problem: problem.text, walk() {} }),
      })),
    ]),
  ];
}
