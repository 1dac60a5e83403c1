import type { Script, TableTalk } from '../../../../talk/script.ts';
import { stageTalk } from '../../../../talk/staging.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Bluff, BluffEvent, OpponentId } from '../../rules/types.ts';
import { EAGERNESS, type Occasion, promptsOf } from './occasions.ts';

const SCRIPTS: Readonly<Record<OpponentId, () => Promise<{ script: Script<Occasion> }>>> = {
  classic: () => import('./classic.ts'),
  master: () => import('./master.ts'),
  cadet: () => import('./cadet.ts'),
  colonel: () => import('./colonel.ts'),
  harlequin: () => import('./harlequin.ts'),
  inquisitor: () => import('./inquisitor.ts'),
  miser: () => import('./miser.ts'),
};

/** A blow lands first, and last words wait for the fall and for the camera. */
const DELAYS: Partial<Record<BluffEvent['type'], number>> = { revealed: 450, clashed: 450, ended: 700 };

export const talk: TableTalk<Bluff, Occasion> = {
  speakerOf: ({ setup, opponentName }) => (opponentName ? undefined : setup.opponent),
  scriptOf: async (speaker) => (await SCRIPTS[speaker as OpponentId]()).script,
  promptsOf,
  eagerness: EAGERNESS,
  delayOf: ({ type }) => DELAYS[type] ?? 200,
  areSidesBusy: true,
  movesOn: ({ type }) => type === 'played' || type === 'skipped' || type === 'challenged',
  isHushed: ({ tags }) => tags.includes('peering'),
};

export const createStaging = (kit: StagingKit<Bluff>): Staging<Bluff> => stageTalk(talk, kit);
