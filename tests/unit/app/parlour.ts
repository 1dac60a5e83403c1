import { onTestFinished, vi } from 'vitest';
import { waitFor } from 'xstate';
import { createSubject } from '../../../src/app/inspect/subject.ts';
import { openPreferences } from '../../../src/app/preferences.ts';
import { createPlayerData } from '../../../src/app/progress/player-data.ts';
import { leave } from '../../../src/app/state.ts';
import { createSystem } from '../../../src/app/system.ts';
import { traceOf } from '../../../src/inspector/system.ts';
import { makeTrace, parseTrace } from '../../../src/inspector/trace.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { createClock } from '../../../src/play/clock.ts';
import { TABLES } from '../../../src/tables/headless.ts';

vi.mock('../../../src/stage/gltf.ts', () => ({ download: async () => null, loadBuiltIn: async () => null }));
vi.mock('../../../src/stage/figure.ts', () => ({ createFigure: () => ({ add: () => () => {}, speaking() {} }) }));
// Profiles are kept beside the saves of the parlour last opened.
const database = vi.hoisted(() => ({ stored: undefined }));
vi.mock('../../../src/storage/database.ts', () => ({
  PROFILE_PREFIX: 'profile:',
  async withProfiles(use) {
    const texts = textsOver(database.stored);
    await undefined;
    return use({ ...texts, keys: () => texts.keys().filter((key) => key.startsWith('profile:')) });
  },
}));

function textsOver(stored) {
  return {
    read: (key) => stored.get(key) ?? null,
    write: (key, text) => !!stored.set(key, text),
    keys: () => [...stored.keys()],
  };
}

/** Waits for all that a change has set going, code that loads on demand included. */
export const settled = () => vi.dynamicImportSettled();

/**
 * The app with nothing drawn, on a held clock. `stored` stands for the browser's storage, and `view` adds to the
 * view of `table`. A null seed is a visit without a link.
 */
export async function parlour(
  table,
  { stored = new Map(), seed = 'a-secret-seed', view = {}, onChange = () => {}, site = 'main', options = {} } = {},
) {
  database.stored = stored;
  const clock = createClock();
  const releaseClock = clock.hold();
  const listings = TABLES.map((each) => {
    const plain = { table: each, createProps: () => ({ show() {} }), loadPages: async () => ({}) };
    const loaded = each.id === table.id ? { ...plain, table, ...view } : plain;
    return { id: each.id, host: {}, load: async () => loaded };
  });
  const texts = textsOver(stored);
  const keys = () => texts.keys().filter((key) => !key.startsWith('profile:'));
  const localStore = { ...texts, keys, site, unsaved: new Map(), remove: (key) => stored.delete(key) };
  const onProgress = vi.fn();
  const system = createSystem({
    clock,
    tableId: table.id,
    preferences: { sound: true, speed: 'normal', switches: {}, learned: [], scenariosWon: [] },
    stage: { tweens: { finish() {} }, coverFelt() {}, addProps: () => () => {}, suspend: () => () => {} },
    speakers: { set() {} },
    localStore,
    onProgress,
    queryFor: (id) => new URLSearchParams(id === table.id ? { ...(seed && { seed }), ...options } : {}),
    listingOf: (id) => listings.find((listing) => listing.id === id),
    playable: Promise.resolve(),
    scenery() {},
    redraw: onChange,
    onTableChanged() {},
  });
  const { app, presenter } = system;
  const finished = [];
  app.on('preferred', ({ changes }) => finished.push(...(changes.learned ?? [])));
  app.start();
  onTestFinished(() => void app.stop());
  const playing = () => waitFor(app, (snapshot) => !!snapshot.context.deps.game);
  await playing();
  const subject = createSubject({ ...system, clock, listings, skipMotion() {} }, []);
  const chance = seededChance('parlour');

  /** One step of play: a move by the player's own controls if there is one, or else the end of a pause. */
  async function step() {
    const { moves } = presenter.viewState();
    if (moves.length === 0) return clock.hurry();
    const before = presenter.viewState();
    presenter.send(chance.pick('move', moves));
    // A move on a past step branches first.
    while (presenter.viewState() === before && presenter.game().actor?.getSnapshot().status !== 'error')
      await settled();
    return true;
  }

  return {
    ...system,
    clock,
    releaseClock,
    subject,
    stored,
    localStore,
    onProgress,
    data: createPlayerData(system, {
      localStore,
      preferences: openPreferences(localStore, () => {}),
    }),
    saves: () => [...stored].map(([key, text]) => [key, JSON.parse(text)]),
    finished,
    listings,
    profile: () => presenter.game().profile.current(),
    /** Those that are on, besides solo. */
    modes: () =>
      app
        .getSnapshot()
        .context.modes.slice(1)
        .map(({ name }) => name),
    /** Ends a mode, and waits for the game that it gives back. */
    async leave(mode) {
      leave(app, mode);
      await playing();
    },
    playing,
    step,
    view: await listings.find(({ id }) => id === table.id).load(),
    viewState: presenter.viewState,
    game: () => presenter.game().actor.getSnapshot().context.game,
    context: () => app.getSnapshot().context,
    tableId: () => presenter.game().view.table.id,
    history: () => subject.situation().game.history,
    exported: () => makeTrace(traceOf(subject)),
    openTrace: async (text) => subject.openTrace(await parseTrace(new Blob([text]))),
    /** Sends the app an event, and waits for the game that it leads to. */
    async send(event) {
      app.send(event);
      await playing();
    },
    /** Gives the view state before the first step and after each. */
    async play(count) {
      const viewStates = [presenter.viewState()];
      while (viewStates.length <= count && (await step())) viewStates.push(presenter.viewState());
      return viewStates;
    },
  };
}
