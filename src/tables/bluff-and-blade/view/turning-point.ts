import { otherSide, type Side } from '../../../play/rules.ts';
import { CARDS } from '../rules/cards.ts';
import { clashOf } from '../rules/clash.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { BluffView, TurnReview } from '../rules/types.ts';

/** What the winner did in one turn, or what the loser got wrong. */
export type Feat =
  | 'attack-bluffed'
  | 'defence-bluffed'
  | 'attack-reflected'
  | 'attack-called'
  | 'defence-called'
  | 'wrong-call'
  | 'plain-blow';

export interface TurningPoint {
  readonly feat: Feat;
  readonly turn: TurnReview;
  /** The hearts that it took from the loser, or kept for the winner. */
  readonly hearts: number;
}

const SAVES: readonly Feat[] = ['defence-bluffed', 'attack-called'];

/** The damage of the same cards, had `side` pressed the Insight button or left it alone. */
function damageIf(rules: RuleSetId, { attacker, sides }: TurnReview, side: Side, pressed: boolean): number {
  return clashOf({ rules, attacker, sides: { ...sides, [side]: { ...sides[side], pressed } } })?.damage ?? 0;
}

/** Each thing that went the winner's way in a turn, the most telling first. */
function featsIn(rules: RuleSetId, turn: TurnReview, winner: Side): TurningPoint[] {
  const { attacker, sides, clash } = turn;
  if (!clash) return [];
  const loser = otherSide(winner);
  const { card, revealed } = sides[winner];
  const passed = !!card && !!CARDS[card].bluff && !revealed;
  const { damage } = clash;
  const uncalled = sides[winner].pressed ? damageIf(rules, turn, winner, false) : damage;
  const dealt = clash.hurt === loser ? damage : 0;
  const worth: Partial<Record<Feat, number>> =
    attacker === winner
      ? {
          'defence-called': damage - uncalled,
          'attack-bluffed': passed ? dealt : 0,
          'wrong-call': sides[loser].card === 'insight-card' ? dealt : 0,
          'plain-blow': dealt,
        }
      : {
          'attack-reflected': dealt,
          'attack-called': uncalled - damage,
          'defence-bluffed': passed ? damageIf(rules, turn, loser, true) - damage : 0,
        };
  return Object.entries(worth).flatMap(([feat, hearts]) => (hearts > 0 ? { feat: feat as Feat, turn, hearts } : []));
}

/**
 * The last bluff or call without which, all else being equal, the winner would not have won. If there was none, it is the
 * winner's last blow. A match that is drawn or unfinished has neither.
 */
export function turningPointOf({ rules, review, result: winner }: BluffView): TurningPoint | undefined {
  const last = review?.at(-1);
  if (!review || !last || !winner || winner === 'draw') return undefined;
  const loser = otherSide(winner);
  const lead = last.sides[winner].health - last.sides[loser].health;
  const isKnockout = last.sides[loser].health === 0;
  // A blow of 2 on a last heart had 1 to spare, so an earlier heart made no difference.
  const spare = Math.max(0, (last.clash?.damage ?? 0) - (review.at(-2)?.sides[loser].health ?? Infinity));
  const decided = ({ feat, hearts }: TurningPoint): boolean =>
    feat !== 'plain-blow' && (isKnockout && !SAVES.includes(feat) ? hearts > spare : hearts >= lead);
  const latestFirst = review.toReversed().flatMap((turn) => featsIn(rules, turn, winner));
  return latestFirst.find(decided) ?? latestFirst.find(({ feat }) => feat === 'plain-blow');
}
