import { FOES } from '../content/foes.ts';
import { type Cause, DIFFICULTY_IDS, STATUS_IDS } from '../content/ids.ts';
import type { Hooks, Moment, Tweak } from '../content/kit.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { DIFFICULTIES } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import { fightOf } from './draft.ts';
import { oddsOf } from './odds.ts';
import type { Run } from './types.ts';

export interface Source {
  readonly cause: Cause;
  readonly hooks: Hooks;
}

export interface Now extends Moment {
  readonly sources: readonly Source[];
}

/** Everything whose hooks are in force, in the order that they run. A bonus hand is played bare. */
export function sourcesOf(run: Run): Source[] {
  const fight = run.scene.kind === 'fight' ? run.scene : null;
  if (fight?.hand.bonus) return [];
  const sources: Source[] = DIFFICULTY_IDS.slice(0, run.difficulty).map((cause) => ({
    cause,
    hooks: DIFFICULTIES[cause],
  }));
  if (fight) {
    for (const cause of STATUS_IDS) if (fight.statuses.player[cause]) sources.push({ cause, hooks: STATUSES[cause] });
    for (const owned of run.skills)
      if (fight.hand.played.includes(owned.id)) sources.push({ cause: owned.id, hooks: skillOf(owned) });
  }
  for (const cause of run.relics) sources.push({ cause, hooks: RELICS[cause] });
  if (fight) {
    const [cause, foe] = [fight.enemy, FOES[fight.enemy]];
    sources.push({ cause, hooks: foe });
    if (fight.hand.trick && foe.trick) sources.push({ cause, hooks: foe.trick });
    for (const skill of fight.hand.copies) sources.push({ cause, hooks: MIRROR_COPIES[skill] });
  }
  return sources;
}

export function nowOf(run: Run): Now {
  const fight = fightOf(run);
  const { hand } = fight;
  return { run, fight, hand, sources: sourcesOf(run), odds: () => hand.outcome?.odds ?? oddsOf(fight, 'player') };
}

export function tweak(sources: readonly Source[], name: Tweak): number {
  return sources.reduce((sum, { hooks }) => sum + (hooks.tweaks?.[name] ?? 0), 0);
}
