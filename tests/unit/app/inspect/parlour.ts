import { onTestFinished, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createSubject } from '../../../../src/app/inspect/subject.ts';
import { createAppMachine } from '../../../../src/app/machine.ts';
import { loadSession } from '../../../../src/app/session.ts';
import { traceOf } from '../../../../src/inspector/report.ts';
import { makeTrace, parseTrace } from '../../../../src/inspector/trace.ts';
import { seededChance } from '../../../../src/play/chance.ts';
import { createClock } from '../../../../src/play/clock.ts';
import { createRecorder } from '../../../../src/play/recorder.ts';
import { TABLES } from '../../../../src/tables/headless.ts';

vi.mock('../../../../src/stage/gltf.ts', () => ({ download: async () => null, loadBuiltIn: async () => null }));

export const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The app's own statechart and sessions with nothing drawn, on a held clock. `stored` stands for the browser's storage. */
export async function parlour(table, { stored = new Map(), seed = 'a-secret-seed' } = {}) {
  const clock = createClock();
  clock.hold();
  const shelf = { read: (key) => stored.get(key) ?? null, write: (key, text) => !!stored.set(key, text) };
  const [detour, finished] = [{}, []];
  let session = null;
  const seated = () => ({ ...session, ...detour.session });
  const machine = createAppMachine({
    async loadTable(id) {
      const view = {
        table: [table, ...TABLES].find((each) => each.id === id),
        createProps: () => ({ show() {} }),
        cueFor() {},
      };
      session = await loadSession({
        listing: { load: async () => view },
        query: new URLSearchParams({ seed }),
        stage: { tweens: { finish() {} } },
        sound: { play() {} },
        clock,
        shelf,
        detour,
        tell: (event) => app.send(event),
        playable: Promise.resolve(),
        onFrame() {},
        onFinished: (tableId) => finished.push(tableId),
      });
      return id;
    },
    prepareGame: (opening, signal) => seated().prepare(opening, signal),
    runGame: () => seated().run(),
    holdClock: clock.hold,
  });
  const recorder = createRecorder(performance);
  const app = createActor(machine, {
    inspect: recorder.inspect,
    input: { tableId: table.id, preferences: {} },
  }).start();
  onTestFinished(() => void app.stop());
  const playing = () => waitFor(app, (snapshot) => snapshot.matches({ table: { seated: 'playing' } }));
  await playing();
  const tableIds = TABLES.map(({ id }) => id);
  const subject = createSubject(
    { app, recorder, clock, detour, tableIds, session: () => session, skipMotion() {} },
    [],
  );
  const chance = seededChance('parlour');

  /** One step of play: a move by the player's own controls if there is one, or else the end of a pause. */
  async function step() {
    const { moves } = session.frame();
    if (moves.length === 0) return clock.hurry();
    seated().send(chance.pick('move', moves));
    if (detour.session) await settled();
    return true;
  }

  return {
    app,
    clock,
    detour,
    subject,
    stored,
    saves: () => [...stored].map(([key, text]) => [key, JSON.parse(text)]),
    finished,
    playing,
    step,
    frame: () => session.frame(),
    tableId: () => session.view.table.id,
    history: () => subject.situation().game.history,
    exported: () => makeTrace(traceOf(subject.situation())),
    openTrace: async (text) => subject.openTrace(await parseTrace(new Blob([text]))),
    /** Gives the frame before the first step and after each. */
    async play(count) {
      const frames = [session.frame()];
      while (frames.length <= count && (await step())) frames.push(session.frame());
      return frames;
    },
  };
}
