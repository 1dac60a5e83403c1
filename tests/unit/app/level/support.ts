import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { TABLES } from '../../../../src/tables/headless.ts';
import { parlour, settled } from '../parlour.ts';
import { showcaseIn } from '../showcase/support.ts';
import '../../file-reader.ts';

vi.mock('../../../../src/tables/hall/view/props.ts', () => ({ createProps: () => ({ show() {} }) }));
const { createLevelPlayer } = await import('../../../../src/app/level/player.ts');

export const fixture = (name) => readFileSync(new URL(`../../../fixtures/v1/${name}.json`, import.meta.url), 'utf8');
export const TINY = fixture('tiny-level');
export const fileOf = (text = TINY) => new File([text], 'tiny.json');

/** At instant speed, so that nothing fades. */
export function levelsIn(room, { rooms, news }) {
  const storage = { localStore: room.localStore, onProgress: room.onProgress };
  return createLevelPlayer({ ...room, clock: { stretch: () => 0 } }, storage, { rooms, ...news });
}

/** The app in a level, which is a file's text or what `level=` takes. */
export async function inLevel({ stored, text = TINY, link } = {}) {
  const room = await parlour(TABLES[0], { stored });
  const parts = showcaseIn(room);
  await parts.rooms.start();
  const levels = levelsIn(room, parts);
  if (link) (await levels.prepare(link, false))?.begin();
  else await levels.open(fileOf(text));
  await settled();

  async function getUp() {
    room.app.getSnapshot().children.level.send({ type: 'getUp' });
    await settled();
  }

  /** Plays at random, and goes on from each match that ends. */
  async function playUntil(isThere) {
    for (let steps = 0; !isThere(); steps++) {
      if (steps > 2000) throw new Error(`A dead end at ${room.tableId()}, in ${room.viewState().phase}`);
      if (room.tableId() !== 'hall' && room.viewState().tags.includes('over')) await getUp();
      else if (!(await room.step())) await settled();
    }
  }

  return {
    ...room,
    ...parts,
    levels,
    getUp,
    playUntil,
    sitDown: () => playUntil(() => room.tableId() !== 'hall'),
    finish: () => playUntil(() => room.tableId() === 'hall' && room.viewState().tags.includes('over')),
    notices: () => room.context().notices.map(({ text }) => text),
  };
}
