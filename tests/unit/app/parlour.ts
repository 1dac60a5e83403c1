import { onTestFinished, vi } from 'vitest';
import { waitFor } from 'xstate';
import { createCore } from '../../../src/app/core.ts';
import { createSubject } from '../../../src/app/inspect/subject.ts';
import { createPlayerData } from '../../../src/app/player-data.ts';
import { openPreferences } from '../../../src/app/preferences.ts';
import { traceOf } from '../../../src/inspector/system.ts';
import { makeTrace, parseTrace } from '../../../src/inspector/trace.ts';
import { seededChance } from '../../../src/play/chance.ts';
import { createClock } from '../../../src/play/clock.ts';
import { TABLES } from '../../../src/tables/headless.ts';

vi.mock('../../../src/stage/gltf.ts', () => ({ download: async () => null, loadBuiltIn: async () => null }));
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
 * The app's core with nothing drawn, on a held clock. `stored` stands for the browser's storage, and `view` adds to the
 * view of `table`. A null seed is a visit without a link.
 */
export async function parlour(
  table,
  { stored = new Map(), seed = 'a-secret-seed', view = {}, onChange = () => {}, site = 'main', options = {} } = {},
) {
  database.stored = stored;
  const clock = createClock();
  clock.hold();
  const listings = TABLES.map((each) => {
    const plain = { table: each, createProps: () => ({ show() {} }), cueFor() {} };
    const loaded = each.id === table.id ? { ...plain, table, ...view } : plain;
    return { id: each.id, load: async () => loaded };
  });
  const texts = textsOver(stored);
  const keys = () => texts.keys().filter((key) => !key.startsWith('profile:'));
  const localStore = { ...texts, keys, site, unsaved: new Map(), remove: (key) => stored.delete(key) };
  const onProgress = vi.fn();
  const core = createCore({
    clock,
    input: { tableId: table.id, preferences: { sound: true, speed: 'normal', switches: {}, learned: [] } },
    query: new URLSearchParams({ ...(seed && { seed }), ...options }),
    stage: { tweens: { finish() {} }, addProps() {} },
    sound: { play() {} },
    localStore,
    onProgress,
    queryFor: () => new URLSearchParams(),
    listingOf: (id) => listings.find((listing) => listing.id === id),
    tell: (event) => app.send(event),
    playable: Promise.resolve(),
    scenery() {},
    onChange,
    onLaid() {},
  });
  const { app, session } = core;
  const finished = [];
  app.on('preferred', ({ changes }) => finished.push(...(changes.learned ?? [])));
  app.start();
  onTestFinished(() => void app.stop());
  const playing = () => waitFor(app, (snapshot) => snapshot.matches({ table: { seated: 'playing' } }));
  await playing();
  const subject = createSubject({ ...core, clock, listings, skipMotion() {} }, []);
  const chance = seededChance('parlour');

  /** One step of play: a move by the player's own controls if there is one, or else the end of a pause. */
  async function step() {
    const { moves } = session.viewState();
    if (moves.length === 0) return clock.hurry();
    const before = session.viewState();
    session.send(chance.pick('move', moves));
    // A move on a past step branches first.
    while (session.viewState() === before && session.game()?.actor.getSnapshot().status !== 'error') await settled();
    return true;
  }

  return {
    ...core,
    clock,
    subject,
    stored,
    localStore,
    onProgress,
    data: createPlayerData(core, { localStore, preferences: openPreferences(localStore, () => {}), render: onChange }),
    saves: () => [...stored].map(([key, text]) => [key, JSON.parse(text)]),
    finished,
    playing,
    step,
    view: await listings.find(({ id }) => id === table.id).load(),
    viewState: session.viewState,
    game: () => session.game().game(),
    context: () => app.getSnapshot().context,
    tableId: () => session.seating().view.table.id,
    history: () => subject.situation().game.history,
    exported: () => makeTrace(traceOf(subject)),
    openTrace: async (text) => subject.openTrace(await parseTrace(new Blob([text]))),
    /** Sends the app an event, and waits for the game that it leads to. */
    async send(event) {
      app.send(event);
      await playing();
    },
    /** Gives the frame before the first step and after each. */
    async play(count) {
      const viewStates = [session.viewState()];
      while (viewStates.length <= count && (await step())) viewStates.push(session.viewState());
      return viewStates;
    },
  };
}
