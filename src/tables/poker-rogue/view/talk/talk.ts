import type { ViewState } from '../../../../play/view-state.ts';
import type { Prompt, Script, TableTalk } from '../../../../talk/script.ts';
import { stageTalk } from '../../../../talk/staging.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Rogue } from '../../rules/game-types.ts';
import type { RogueEvent } from '../../rules/types.ts';
import { foeIn, sceneContentsOf } from '../scene/characters.ts';
import { fightPrompts } from './fight-prompts.ts';
import { hostPrompts } from './host-prompts.ts';
import { EAGERNESS, type Occasion } from './occasions.ts';
import { stopsIn } from './stops.ts';

const SCRIPTS = import.meta.glob<Script<Occasion>>('./scripts/*.ts', { import: 'script' });

async function scriptOf(speaker: string): Promise<Script<Occasion>> {
  const load = SCRIPTS[`./scripts/${speaker}.ts`];
  if (!load) throw new Error(`No script for ${speaker}`);
  return load();
}

function promptsOf({ events, view }: ViewState<Rogue>): Prompt<Occasion>[] {
  const foe = foeIn(view);
  const stops = stopsIn(events);
  return foe ? fightPrompts(foe, stops, view) : hostPrompts(sceneContentsOf(view).character, stops, view);
}

function delayOf(event: RogueEvent): number {
  if (event.type === 'entered') return event.kind === 'boss' ? 1100 : 700;
  return event.type === 'intent' ? 700 : 400;
}

export const talk: TableTalk<Rogue, Occasion> = {
  speakerOf: ({ view }) => sceneContentsOf(view).character,
  scriptOf,
  promptsOf,
  eagerness: EAGERNESS,
  delayOf,
  movesOn: (event) => event.type === 'entered' || event.type === 'acted' || (event.type === 'dealt' && event.hand > 1),
};

export const createStaging = (kit: StagingKit<Rogue>): Staging<Rogue> => stageTalk(talk, kit);
