import { happens, seededChance } from '../play/chance.ts';
import type { GameTypes } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Prompt, Script, TableTalk } from './script.ts';

/** Whoever has just spoken is this much as eager to speak again. */
const EAGERNESS_AFTER_SPEAKING = 0.4;
/** How many events, up to a prompt, are hashed to choose its line. */
const EVENTS_HASHED = 6;

export interface Remark {
  /** The index of the witnessed event that it follows. */
  readonly at: number;
  readonly words: string;
}

/** The answer to each of the speaker's prompts. They follow from the view state, so nothing of them needs saving. */
function answersTo<G extends GameTypes>(
  talk: TableTalk<G>,
  script: Script,
  viewState: ViewState<G>,
): (Remark | undefined)[] {
  const timesSaid = new Map<string, number>();
  const count = (line: string): number => timesSaid.get(line) ?? 0;

  function answer({ at, occasions, figure = '' }: Prompt, hasJustSpoken: boolean): Remark | undefined {
    // Seeded by what was witnessed, and not by the game's seed, from which the secrets follow too.
    const recent = viewState.events.slice(Math.max(0, at + 1 - EVENTS_HASHED), at + 1);
    const chance = seededChance(script.name, at, JSON.stringify([occasions, recent]));
    for (const occasion of occasions) {
      const [lines = [], eagerness = 0] = [script.lines[occasion], talk.eagerness[occasion]];
      const isOwed = eagerness === 1;
      const fewest = isOwed ? Math.min(...lines.map(count)) : 0;
      const freshest = lines.filter((line) => count(line) === fewest);
      if (freshest.length === 0) continue;
      if (!isOwed && !happens(chance, 'speaks', eagerness * (hasJustSpoken ? EAGERNESS_AFTER_SPEAKING : 1))) continue;
      const line = chance.pick('line', freshest);
      timesSaid.set(line, fewest + 1);
      return { at, words: line.replace('{n}', figure) };
    }
    return undefined;
  }

  let previous: Remark | undefined;
  return talk.promptsOf(viewState).map((prompt) => {
    previous = answer(prompt, !!previous);
    return previous;
  });
}

/** The remark on what has just happened, if there is one. */
export function remarkNow<G extends GameTypes>(
  talk: TableTalk<G>,
  script: Script,
  viewState: ViewState<G>,
): Remark | undefined {
  if (talk.isHushed?.(viewState)) return undefined;
  const latest = answersTo(talk, script, viewState).at(-1);
  return latest && !viewState.events.slice(latest.at + 1).some(talk.movesOn) ? latest : undefined;
}
