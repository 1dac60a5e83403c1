import { at, times } from '../../../play/lists.ts';
import { everyOutcome } from '../../../play/outcomes.ts';
import { SIDES, type Side } from '../../../play/rules.ts';
import { allLoads, loadsGiven } from '../rules/drum.ts';
import { RULE_SETS, type RuleSetId } from '../rules/rule-sets.ts';
import { chamberRules } from '../rules/rules.ts';
import { CARD_IDS, type CardId, type ChamberMove, type ChamberState, MAX_HEALTH } from '../rules/types.ts';
import { UNSEEN_DRAWS } from './drums.ts';
import { type Position, positionOf, stateAt } from './position.ts';

type HeartsAndGuards = Pick<Position, 'health' | 'guard'>;

interface ShotResult {
  /** As whoever moves next sees them. Absent if the match is over. */
  readonly next?: Stakes;
  /** Whether the side that fired moves next, or has won. */
  readonly isOwn: boolean;
}

export type Shot = Readonly<Record<'live' | 'blank', ShotResult>>;
/** By the target, with the mover called `player`. */
export type Aims = Readonly<Record<Side, Shot>>;

/** The other half of a position: hearts and guards. */
export interface Stakes extends HeartsAndGuards {
  readonly index: number;
  /** By the card's place in `CARD_IDS`. */
  afterCard: readonly Stakes[];
  aims: Readonly<Record<'plain' | 'wagered', Aims>>;
}

export const STAKES_COUNT = 4 * MAX_HEALTH ** 2;

export function stakesIndex({ health, guard }: HeartsAndGuards): number {
  return ((health[0] - 1) * MAX_HEALTH + health[1] - 1) * 4 + Number(guard[0]) * 2 + Number(guard[1]);
}

/** All stakes by their index, with what each move does to them, found by playing it under the rules. */
export function* stakesUnder(rules: RuleSetId): Generator<void, readonly Stakes[]> {
  const loads = allLoads(RULE_SETS[rules].liveRounds);
  // They refer to each other, so all are made before any is linked.
  const all = times(STAKES_COUNT, (index) => {
    const pair = Math.floor(index / 4);
    const health = [Math.floor(pair / MAX_HEALTH) + 1, (pair % MAX_HEALTH) + 1] as const;
    return { index, health, guard: [index % 4 >= 2, index % 2 === 1] as const } as Stakes;
  });
  const stakesIn = (state: ChamberState): Stakes =>
    at(all, stakesIndex(positionOf(chamberRules.view(state, state.turn))));

  for (const stakes of all) {
    function after(played: CardId | null, live: boolean, move: ChamberMove): ChamberState {
      const state = stateAt(rules, { ...stakes, slot: 1, loads, played }, at(loadsGiven(loads, 1, live), 0));
      return at(
        everyOutcome((chance) => chamberRules.apply(state, move, chance).state, [...UNSEEN_DRAWS, 'slot']),
        0,
      ).result;
    }
    function resultOf(played: CardId, target: Side, live: boolean): ShotResult {
      const state = after(played, live, { type: 'shoot', target });
      const winner = chamberRules.result(state);
      return { next: winner ? undefined : stakesIn(state), isOwn: (winner ?? state.turn) === 'player' };
    }
    function aimsAfter(played: CardId): Aims {
      const shots = SIDES.map((target) => ({
        live: resultOf(played, target, true),
        blank: resultOf(played, target, false),
      }));
      return { player: at(shots, 0), opponent: at(shots, 1) };
    }
    stakes.afterCard = CARD_IDS.map((card) => stakesIn(after(null, false, { type: 'play', card })));
    stakes.aims = { plain: aimsAfter('cold-read'), wagered: aimsAfter('blood-wager') };
    yield;
  }
  return all;
}
