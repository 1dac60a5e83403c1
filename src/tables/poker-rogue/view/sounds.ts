import type { ViewState } from '../../../play/view-state.ts';
import type { Cue, Music, TableSounds } from '../../../sound/sound.ts';
import type { Rogue } from '../rules/game-types.ts';
import type { RogueEvent } from '../rules/types.ts';

function cuesFor(event: RogueEvent): readonly Cue[] {
  return event.type === 'ended' ? [{ effect: event.end === 'won' ? 'triumph' : 'loss' }] : [];
}

function musicFor({ view }: ViewState<Rogue>): Music {
  return { theme: 'poker-rogue', danger: view.scene.kind === 'fight' ? 0.5 : 0 };
}

export const sounds: TableSounds<Rogue> = { cuesFor, musicFor };
