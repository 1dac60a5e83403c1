import { otherSide, type Result, type Side } from '../../../play/rules.ts';
import { CARDS } from './cards.ts';
import { type RuleSetId, strengthOf } from './rule-sets.ts';
import type { Clash, Duellist, Exchange } from './types.ts';

type Fighter = Pick<Duellist, 'card' | 'pressed' | 'health'>;

/** As much of a turn as settles its clash. Either side's view will do. */
export interface Bout {
  readonly rules: RuleSetId;
  readonly attacker: Side;
  readonly sides: Readonly<Record<Side, Fighter>>;
}

/** What the cards on the table do. An unexposed bluff gives the real card's numbers, so all of this is public. */
export function clashOf({ rules, attacker, sides }: Bout): Clash | null {
  const defender = otherSide(attacker);
  const [attack, defence] = [sides[attacker], sides[defender]];
  if (!attack.card) return null;
  const power = strengthOf(rules, attack.card, defence.pressed);
  const reflects = defence.card && CARDS[defence.card].reflects;
  if (reflects && CARDS[attack.card].bluff) {
    return { power, block: power, reflected: true, hurt: attacker, damage: reflects };
  }
  const block = defence.card ? strengthOf(rules, defence.card, attack.pressed) : 0;
  const damage = Math.max(0, power - block);
  return { power, block, reflected: false, hurt: damage > 0 ? defender : null, damage };
}

/** Whether the clash that is still to come takes a last heart. */
export function willKnockOut(bout: Bout): boolean {
  const clash = clashOf(bout);
  return !!clash?.hurt && clash.damage >= bout.sides[clash.hurt].health;
}

export function isKnockout({ sides }: Exchange): boolean {
  return sides.player.health === 0 || sides.opponent.health === 0;
}

/** Who wins if the match ends here, by a knockout or on time. */
export function leaderOf({ sides: { player, opponent } }: Exchange): Result {
  if (player.health === opponent.health) return 'draw';
  return player.health > opponent.health ? 'player' : 'opponent';
}
