import type { Script, TableTalk } from '../../../../talk/script.ts';
import { stageTalk } from '../../../../talk/staging.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Chamber, DealerId } from '../../rules/types.ts';
import { EAGERNESS, type Occasion, promptsOf } from './occasions.ts';

const SCRIPTS: Readonly<Record<DealerId, () => Promise<{ script: Script<Occasion> }>>> = {
  house: () => import('./house.ts'),
  sharp: () => import('./sharp.ts'),
  perfect: () => import('./perfect.ts'),
};

export const talk: TableTalk<Chamber, Occasion> = {
  speakerOf: ({ setup, opponentName }) => (opponentName ? undefined : setup.opponent),
  scriptOf: async (speaker) => (await SCRIPTS[speaker as DealerId]()).script,
  promptsOf,
  eagerness: EAGERNESS,
  delayOf: (event) => (event.type !== 'fired' ? 150 : event.effect === 'hit' ? 900 : 450),
  movesOn: ({ type }) => type === 'played' || type === 'aimed',
  isHushed: ({ tags }) => tags.includes('aiming'),
};

export const createStaging = (kit: StagingKit<Chamber>): Staging<Chamber> => stageTalk(talk, kit);
