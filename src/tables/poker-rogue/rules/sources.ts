import { foeIn } from '../content/foes.ts';
import { type Cause, DIFFICULTY_IDS, type RelicId, STATUS_IDS } from '../content/ids.ts';
import type { Hooks, Moment, Tweak } from '../content/kit.ts';
import { MARKS, type Mark } from '../content/marks.ts';
import { MIRROR_COPIES } from '../content/mirror-copies.ts';
import { RELICS } from '../content/relics.ts';
import { skillOf } from '../content/skills.ts';
import { DIFFICULTIES } from '../content/starts.ts';
import { STATUSES } from '../content/statuses.ts';
import type { Card } from '../poker/cards.ts';
import { fightOf } from './draft.ts';
import { oddsOf } from './odds.ts';
import type { Run } from './types.ts';

export interface Source {
  readonly cause: Cause;
  readonly hooks: Hooks;
  /** For a mark, the card that it is on. */
  readonly card?: Card;
}

export interface Now extends Moment {
  readonly sources: readonly Source[];
}

/** The relics that the enemy has put out of action for this hand. */
export function seizedRelics({ scene, relics }: Run): readonly RelicId[] {
  if (scene.kind !== 'fight' || scene.hand.onCredit) return [];
  const foe = foeIn(scene);
  return relics.slice(0, (scene.hand.trick ? foe.trick : foe)?.seizes ?? 0);
}

/** The relic whose scoring the one at this place repeats, through any others that repeat. Null if it ends nowhere. */
export function repeatedAt(relics: readonly RelicId[], place: number): RelicId | null {
  let at = place;
  for (let steps = 0; steps <= relics.length; steps++) {
    const id = relics[at];
    const next = id && RELICS[id].repeats?.(at);
    if (next === undefined) return steps > 0 && id ? id : null;
    at = next;
  }
  return null;
}

function relicSources(run: Run): Source[] {
  const seized = seizedRelics(run);
  return run.relics.flatMap((cause, place): Source | [] => {
    if (seized.includes(cause)) return [];
    const repeated = RELICS[cause].repeats && repeatedAt(run.relics, place);
    if (!repeated || seized.includes(repeated)) return { cause, hooks: RELICS[cause] };
    const { readsStrength, pot, mult, times } = RELICS[repeated];
    return { cause, hooks: { readsStrength, pot, mult, times } };
  });
}

/** Everything whose hooks are in force, in the order that they run. Marks come and go with the cards: see `marksOn`. */
export function sourcesOf(run: Run): Source[] {
  const fight = run.scene.kind === 'fight' ? run.scene : null;
  const sources: Source[] = DIFFICULTY_IDS.slice(0, run.difficulty).map((cause) => ({
    cause,
    hooks: DIFFICULTIES[cause],
  }));
  if (fight) {
    for (const cause of STATUS_IDS) if (fight.statuses.player[cause]) sources.push({ cause, hooks: STATUSES[cause] });
    for (const owned of run.skills)
      if (fight.hand.played.includes(owned.id)) sources.push({ cause: owned.id, hooks: skillOf(owned) });
  }
  sources.push(...relicSources(run));
  if (fight) {
    const [cause, foe] = [fight.enemy, foeIn(fight)];
    // A beaten boss's rule is over, unless it decides who wins.
    if (!fight.hand.onCredit || foe.lowball) sources.push({ cause, hooks: foe });
    if (fight.hand.trick && foe.trick) sources.push({ cause, hooks: foe.trick });
    for (const skill of fight.hand.copies) sources.push({ cause, hooks: MIRROR_COPIES[skill] });
  }
  return sources;
}

export interface MarkSource extends Source {
  readonly hooks: Mark;
  readonly card: Card;
}

/** The marks in force on these hole cards. */
export function marksOn({ run, sources }: Now, cards: readonly Card[]): MarkSource[] {
  if (tweak(sources, 'marksOff') > 0) return [];
  return cards.flatMap((card) => {
    const cause = run.marks[card];
    return cause ? { cause, hooks: MARKS[cause], card } : [];
  });
}

export function nowOf(run: Run): Now {
  const fight = fightOf(run);
  const { hand } = fight;
  return { run, fight, hand, sources: sourcesOf(run), odds: () => hand.outcome?.odds ?? oddsOf(fight, 'player') };
}

export function tweak(sources: readonly Source[], name: Tweak): number {
  return sources.reduce((sum, { hooks }) => sum + (hooks.tweaks?.[name] ?? 0), 0);
}
