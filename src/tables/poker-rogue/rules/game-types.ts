import type { Profile } from '../meta/profile.ts';
import type { RogueEvent, RogueMove, RogueSetup, Run } from './types.ts';
import type { RogueView } from './view-types.ts';

export interface Rogue {
  setup: RogueSetup;
  state: Run;
  move: RogueMove;
  event: RogueEvent;
  view: RogueView;
  tag: 'dealing' | 'choosing' | 'resolving' | 'river' | 'effect' | 'settled';
  profile: Profile;
}
