import { randomStrategy } from '../../../src/play/seats.ts';
import { remarkNow } from '../../../src/talk/pick.ts';
import { sitAt } from '../play/sit-at.ts';

/** Every view state of a whole game. */
export async function watch(table, options) {
  const { clock, viewStates } = await sitAt(table, { player: randomStrategy(), ...options });
  while (clock.hurry());
  return viewStates;
}

/** What is on the speaker's lips in each view state, worked out from that view state alone. */
export async function heardIn(talk, viewStates) {
  const scripts = new Map();
  const heard = [];
  for (const viewState of viewStates) {
    const speaker = talk.speakerOf(viewState);
    if (!scripts.has(speaker)) scripts.set(speaker, await talk.scriptOf(speaker));
    const remark = remarkNow(talk, scripts.get(speaker), viewState);
    heard.push(remark && { speaker, ...remark });
  }
  return heard;
}

/** Each remark once, with the view state in which it began. */
export async function transcriptOf(talk, viewStates) {
  const said = new Map();
  for (const [index, remark] of (await heardIn(talk, viewStates)).entries()) {
    const id = `${remark?.at} ${remark?.words}`;
    if (remark && !said.has(id)) said.set(id, { ...remark, viewState: viewStates[index] });
  }
  return [...said.values()];
}
