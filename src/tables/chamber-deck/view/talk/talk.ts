import type { Script, TableTalk } from '../../../../talk/script.ts';
import { stageTalk } from '../../../../talk/staging.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { AFTERMATHS, LAST_SHOT_MS, outcomeOf } from '../../beats.ts';
import type { Chamber, ChamberEvent, DealerId } from '../../rules/types.ts';
import { EAGERNESS, type Occasion, promptsOf } from './occasions.ts';

const SCRIPTS: Readonly<Record<DealerId, () => Promise<{ script: Script<Occasion> }>>> = {
  house: () => import('./house.ts'),
  sharp: () => import('./sharp.ts'),
  perfect: () => import('./perfect.ts'),
  proprietor: () => import('./proprietor.ts'),
  abbess: () => import('./abbess.ts'),
  showman: () => import('./showman.ts'),
  magistrate: () => import('./magistrate.ts'),
};

/** A caption is placed beside the face, so it waits for the camera to come to rest. */
function delayOf(event: ChamberEvent): number {
  if (event.type === 'fired') return AFTERMATHS[outcomeOf(event)].raised + 400;
  if (event.type === 'ended') return LAST_SHOT_MS + 1000;
  return event.type === 'reloaded' ? 900 : 150;
}

export const talk: TableTalk<Chamber, Occasion> = {
  speakerOf: ({ setup, opponentName }) => (opponentName ? undefined : setup.opponent),
  scriptOf: async (speaker) => (await SCRIPTS[speaker as DealerId]()).script,
  promptsOf,
  eagerness: EAGERNESS,
  delayOf,
  movesOn: ({ type }) => type === 'played' || type === 'aimed',
  isHushed: ({ tags }) => tags.includes('aiming'),
};

export const createStaging = (kit: StagingKit<Chamber>): Staging<Chamber> => stageTalk(talk, kit);
