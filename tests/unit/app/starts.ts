// The events that start each mode, with nothing drawn or heard.
import { friendMachine } from '../../../src/modes/friend/machine.ts';
import { duelOnOneDevice } from '../../../src/modes/friend/one-device/duel.ts';
import { DUEL_FORMAT } from '../../../src/modes/friend/one-device/stored.ts';
import { scenarioView } from '../../../src/modes/scenario/screens.ts';
import { walkMachine } from '../../../src/modes/walk/machine.ts';
import { FileProblem } from '../../../src/play/file-problem.ts';
import { pageSlot } from '../../../src/storage/page-slot.ts';
import { read } from '../scenarios/support.ts';

export async function scenarioStart(text, { view }) {
  const scenario = await read(text);
  return { type: 'openScenario', deps: { ...scenario, view: scenarioView(view, scenario, {}) } };
}

/** Goes on with the duel that is stored, or begins this one. */
export function friendStart(localStore, duel) {
  const store = pageSlot(localStore, 'duel:here', DUEL_FORMAT);
  const kept = store.load();
  if (duel) store.save(duel);
  const input = duelOnOneDevice(store, duel ?? kept);
  return { type: 'openFriend', tableId: (duel ?? kept).table, deps: { machine: friendMachine, input } };
}

const never = () => () => {};

/** A demo that plays itself, in a room without tour stops. */
export const DEMO_START = {
  type: 'startDemo',
  deps: {
    onTakeover: never,
    onActivity: never,
    markShow: never,
    tour: { stopCount: () => 0, takeCamera: () => ({ moveTo() {}, release() {} }) },
  },
};

export const takeOver = ({ app }) => app.getSnapshot().children.demo.send({ type: 'takeover' });

/** A walk with nothing drawn. It is in `walks` for as long as it has the camera. */
export function walkStart(walks, { hasFloor = true } = {}) {
  const walk = {
    takeCamera() {
      walks.add(walk);
      return () => walks.delete(walk);
    },
    findFloor: async () => hasFloor || Promise.reject(new FileProblem('There is no floor.')),
    takeControls: never,
    rise: async () => {},
    lookAround() {},
    skipToTable() {},
    sit: async () => {},
  };
  return { type: 'walk', deps: { machine: walkMachine, input: { walk } } };
}
