import type { Direction } from '../../../cast/direction.ts';
import type { LevelGame, LevelView, Line, Speaker } from '../../../levels/types.ts';
import type { Voice } from '../../../sound/sound.ts';
import { speakAloud } from '../../../talk/aloud.ts';
import type { Staging, StagingKit } from '../../../ui/staging.ts';
import { voiceOf } from '../../voices.ts';
import { speechIn } from './lines.ts';

/** Only whoever was played takes a result to heart. */
function bearingOf({ phase, past, ending, host, double, isDouble }: LevelView, who: Speaker): Direction {
  const result = phase === 'settling' && who.id === host.id && past.at(-1)?.result;
  if (result === 'opponent' || ending?.isWin === false) return { stance: 'triumphant', mood: undefined };
  if (double || isDouble) return { stance: 'acting', mood: double || phase !== 'settling' ? 'angry' : 'shocked' };
  return { stance: 'watching', mood: result === 'player' ? 'worried' : ending ? 'pleased' : undefined };
}

/** Gives the chair to whoever the caption is from, and has them say it. */
export function createStaging({ figure }: StagingKit<LevelGame>): Staging<LevelGame> {
  let saying: Line | undefined;
  let voice: Voice | undefined;
  let [inChair, directed] = [undefined as Speaker | undefined, ''];

  function say(line: Line | undefined): void {
    if (voice) speakAloud(figure, voice, '');
    [saying, voice] = [line, undefined];
    if (!line) return;
    void voiceOf(line.who.id).then((found) => {
      if (saying !== line) return;
      voice = found;
      speakAloud(figure, found, line.says);
    });
  }

  return {
    show({ view: { lines, doors, host } }): void {
      figure.prepare([host, ...lines.map(({ who }) => who), ...doors.map((door) => door.host)].map(({ id }) => id));
    },
    dress(screen, viewState, { selection }) {
      const { view, tags } = viewState;
      const { line } = speechIn(viewState, selection);
      // The last to speak stays, while a door is gone through and while the story is told.
      const stays = tags.includes('passing') || tags.includes('over');
      inChair = line?.who ?? (stays && inChair ? inChair : view.host);
      const direction = { character: inChair.id, ...bearingOf(view, inChair) };
      if (JSON.stringify(direction) !== directed) figure.direct(direction);
      directed = JSON.stringify(direction);
      if (line?.says !== saying?.says) say(line);
      return screen;
    },
    reset: () => say(undefined),
    dispose: () => say(undefined),
  };
}
