import type { CharacterId } from '../cast/ids.ts';
import type { Voice } from '../sound/sound.ts';
import type { Script } from '../talk/script.ts';

/** Each is named after its character. */
const SCRIPTS = import.meta.glob<{ readonly script: Script }>([
  './*/view/talk/**/*.ts',
  '!**/{talk,occasions,stops,*-prompts}.ts',
]);

/** For someone who plays at no table, such as the usher. */
const USUAL: Voice = { pitch: 128, pace: 7, timbre: 'warm' };

/** How a character sounds at its own table, for a level in which anyone may speak. */
export async function voiceOf(id: CharacterId): Promise<Voice> {
  const load = Object.entries(SCRIPTS).find(([path]) => path.endsWith(`/${id}.ts`))?.[1];
  return (await load?.().catch(() => undefined))?.script.voice ?? USUAL;
}
