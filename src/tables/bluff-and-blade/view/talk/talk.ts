import type { Script, TableTalk } from '../../../../talk/script.ts';
import { stageTalk } from '../../../../talk/staging.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Bluff, BluffSetup } from '../../rules/types.ts';
import { EAGERNESS, type Occasion, promptsOf } from './occasions.ts';

const SCRIPTS: Readonly<Record<BluffSetup['opponent'], () => Promise<{ script: Script<Occasion> }>>> = {
  classic: () => import('./classic.ts'),
  master: () => import('./master.ts'),
};

export const talk: TableTalk<Bluff, Occasion> = {
  speakerOf: ({ setup, opponentName }) => (opponentName ? undefined : setup.opponent),
  scriptOf: async (speaker) => (await SCRIPTS[speaker as BluffSetup['opponent']]()).script,
  promptsOf,
  eagerness: EAGERNESS,
  delayOf: ({ type }) => (type === 'clashed' || type === 'revealed' ? 450 : 200),
  areSidesBusy: true,
  movesOn: ({ type }) => type === 'played' || type === 'skipped' || type === 'challenged',
};

export const createStaging = (kit: StagingKit<Bluff>): Staging<Bluff> => stageTalk(talk, kit);
