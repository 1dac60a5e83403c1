import { at } from '../../../play/lists.ts';
import { everyOutcome } from '../../../play/outcomes.ts';
import { type Load, loadsGiven } from '../rules/drum.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { chamberRules } from '../rules/rules.ts';
import { CARD_IDS, type CardId, type ChamberMove, STARTING_HEALTH } from '../rules/types.ts';
import { stateAt } from './position.ts';

/** Draws that no position shows. A position stands for all its loads, and its value is the mean over all hands. */
export const UNSEEN_DRAWS = ['load', 'hand'];
/** More than matches reach. Past it, what was made by hand is forgotten, so that asking cannot grow the heap for ever. */
const MOST_EXTRAS = 4000;

interface DrumBranch {
  readonly probability: number;
  /** Whether the chamber at the pointer was live. */
  readonly live: boolean;
  readonly next: Drum;
}

/** One half of a position: what the side to move knows of the drum. */
export interface Drum {
  readonly id: number;
  /** By the card's place in `CARD_IDS`. */
  afterCard(card: number): readonly DrumBranch[];
  afterShot(): readonly DrumBranch[];
  /** The mover's win chance as a turn begins, by the index of the stakes. A hole is not worked out yet. */
  readonly values: number[];
}

export interface Drums {
  at(slot: number, loads: readonly Load[]): Drum;
  /** Those met so far are never forgotten. */
  keepAll(): void;
}

/** Equal for equal drums, in whatever order their loads are listed. */
function keyOf(slot: number, loads: readonly Load[]): string {
  const masks = loads.map((load) => load.reduce((mask, live) => mask | (1 << live), 0)).sort((a, b) => a - b);
  return String.fromCharCode(slot, ...masks);
}

/** What each move does to the drum, found when first asked by playing it under the rules with every outcome. */
export function drumsUnder(rules: RuleSetId): Drums {
  const [kept, extras] = [new Map<string, Drum>(), new Map<string, Drum>()];
  let made = 0;

  function branches(slot: number, loads: readonly Load[], played: CardId | null, move: ChamberMove): DrumBranch[] {
    const position = {
      health: [STARTING_HEALTH, STARTING_HEALTH],
      guard: [false, false],
      slot,
      loads,
      played,
    } as const;
    const found: DrumBranch[] = [];
    // The rules ask one thing of the secret, whether this chamber is live, so one load is enough for each answer.
    for (const live of [true, false]) {
      const fitting = loadsGiven(loads, slot, live);
      if (fitting.length === 0) continue;
      const state = stateAt(rules, position, at(fitting, 0));
      for (const outcome of everyOutcome((chance) => chamberRules.apply(state, move, chance).state, UNSEEN_DRAWS)) {
        const view = chamberRules.view(outcome.result, outcome.result.turn);
        const probability = (outcome.probability * fitting.length) / loads.length;
        found.push({ probability, live, next: drumAt(view.slot, view.possibleLoads) });
      }
    }
    return move.type === 'shoot' ? found : joined(found);
  }

  function drumAt(slot: number, loads: readonly Load[]): Drum {
    const key = keyOf(slot, loads);
    const known = kept.get(key) ?? extras.get(key);
    if (known) return known;
    const cards: DrumBranch[][] = [];
    let shot: DrumBranch[] | undefined;
    const drum: Drum = {
      id: made++,
      values: [],
      afterCard(card): readonly DrumBranch[] {
        cards[card] ??= branches(slot, loads, null, { type: 'play', card: at(CARD_IDS, card) });
        return cards[card];
      },
      afterShot(): readonly DrumBranch[] {
        shot ??= branches(slot, loads, 'cold-read', { type: 'shoot', target: 'opponent' });
        return shot;
      },
    };
    if (extras.size >= MOST_EXTRAS) extras.clear();
    extras.set(key, drum);
    return drum;
  }

  return {
    at: drumAt,
    keepAll(): void {
      for (const [key, drum] of extras) kept.set(key, drum);
      extras.clear();
    },
  };
}

/** One branch for each drum that can follow. */
function joined(branches: readonly DrumBranch[]): DrumBranch[] {
  const byNext = new Map<Drum, DrumBranch>();
  for (const branch of branches) {
    const probability = branch.probability + (byNext.get(branch.next)?.probability ?? 0);
    byNext.set(branch.next, { ...branch, probability });
  }
  return [...byNext.values()];
}
