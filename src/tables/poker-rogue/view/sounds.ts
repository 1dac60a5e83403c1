import { times } from '../../../play/lists.ts';
import type { Cue } from '../../../stage/sound.ts';
import { CUES, chime } from '../../../ui/cues.ts';
import type { Action } from '../content/ids.ts';
import type { RogueEvent, Winner } from '../rules/types.ts';

const repeated = (cue: Cue, count: number, gap: number): Cue =>
  times(count, (index) => cue.map((voice) => ({ ...voice, delay: index * gap }))).flat();

const CHIP: Cue = [{ wave: 'triangle', hertz: [2600, 1900], seconds: 0.05, gain: 0.3 }];
const ACTION_SOUNDS: Readonly<Record<Action, Cue>> = {
  strike: repeated(CHIP, 5, 0.05),
  guard: CUES.clang,
  dodge: [{ wave: 'noise', hertz: [500, 3200], seconds: 0.28, gain: 0.4 }],
};
const VERDICT_SOUNDS: Readonly<Record<Winner, Cue>> = {
  player: chime([523, 659, 784], 0.07),
  opponent: chime([277, 208], 0.14),
  tie: chime([392, 392], 0.14),
};

export function cueFor(event: RogueEvent): Cue | undefined {
  switch (event.type) {
    case 'entered':
      return event.kind === 'boss' ? chime([98, 104, 147], 0.16) : chime([event.enemy ? 196 : 587], 0);
    case 'dealt':
      return repeated(CUES.card, 5, 0.11);
    case 'turned':
    case 'swapped':
      return CUES.card;
    case 'skill':
      return chime([659, 988], 0.06);
    case 'acted':
      return ACTION_SOUNDS[event.action];
    case 'showdown':
      return VERDICT_SOUNDS[event.winner];
    case 'counted':
      return [...CHIP, ...chime([440 + 12 * Math.min(60, Math.abs(event.amount))], 0)];
    case 'hp':
      return event.amount < 0 ? CUES.thud : chime([494, 740], 0.09);
    case 'changed':
      return event.what === 'gold' ? repeated(CHIP, 3, 0.07) : undefined;
    case 'status':
      return chime([349, 370], 0.05);
    case 'gained':
      return chime([587, 740, 880], 0.06);
    case 'broken':
    case 'fightEnded':
      return event.type === 'broken' || event.end === 'knockout' ? repeated(chime([1047], 0), 3, 0.16) : undefined;
    case 'ended':
      return event.end === 'won' ? CUES.victory : CUES.defeat;
    case 'intent':
    case 'lost':
      return undefined;
  }
}
