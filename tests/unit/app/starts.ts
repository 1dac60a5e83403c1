// The events that start each mode, with nothing drawn or heard.
import { scenarioView } from '../../../src/modes/scenario/screens.ts';
import { read } from '../scenarios/support.ts';

export async function scenarioStart(text, { view }) {
  const scenario = await read(text);
  return { type: 'openScenario', deps: { ...scenario, view: scenarioView(view, scenario, {}) } };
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
