import { at } from '../../../play/lists.ts';
import { foeIn } from '../content/foes.ts';
import { ACTIONS } from '../content/ids.ts';
import { enemyEdgeFrom, intentChances, shareOf, tellChance } from '../rules/reads.ts';
import type { FightView, RogueView } from '../rules/view-types.ts';

/** What a player believes of a hand. Chances are from 0 to 1. */
export interface Read {
  readonly strong: number;
  readonly wins: number;
  /** The chance that the enemy was weak, given a win. */
  readonly weakIfWon: number;
  /** The enemy's Edge to be expected, given a loss. From 0 to 100. */
  readonly edgeIfLost: number;
}

/** Against a hand that has hit the flop, the odds of a win are about this many times worse than against any hand. */
const AGAINST_A_HIT = 3;
const TYPICAL_ODDS = { strong: 73, weak: 40 } as const;

/** By Bayes's rule, from the enemy's known habits. */
function chanceOfStrong({ relics }: RogueView, fight: FightView): number {
  const foe = foeIn(fight);
  const weightOf = (strong: boolean): number => {
    const shown = tellChance(foe, strong, relics.includes('ear-trumpet'));
    const isStunned = fight.statuses.opponent.some(({ id }) => id === 'stun');
    const isRuled = Boolean(foe.intent || (fight.trick && foe.mirrors) || isStunned);
    const bet = isRuled ? 1 : at(intentChances(foe, strong, !fight.onCredit), ACTIONS.indexOf(fight.intent));
    const foreseen = fight.trick && foe.trick?.intent ? Number(strong === (fight.intent === 'strike')) + 0.1 : bet;
    return shareOf(foe, strong) * foreseen * (fight.tell ? shown : 1 - shown);
  };
  const [strong, weak] = [weightOf(true), weightOf(false)];
  return strong + weak > 0 ? strong / (strong + weak) : shareOf(foe, true);
}

/** Without `readsBets`, only what a skill or relic shows for certain moves it from the Odds. */
export function readOf(view: RogueView, fight: FightView, readsBets: boolean): Read {
  const foe = foeIn(fight);
  const usual = shareOf(foe, true);
  const strong = fight.known ? Number(fight.known === 'strong') : readsBets ? chanceOfStrong(view, fight) : usual;
  const odds = fight.odds / 100;
  const beatsStrong = odds / (odds + (1 - odds) * (foe.lowball ? Math.sqrt(AGAINST_A_HIT) : AGAINST_A_HIT));
  const beatsWeak = Math.min(1, (odds - usual * beatsStrong) / (1 - usual));
  const wins = strong * beatsStrong + (1 - strong) * beatsWeak;
  const strongIfLost = wins < 1 ? (strong * (1 - beatsStrong)) / (1 - wins) : 0;
  const edgeIfLost =
    strongIfLost * enemyEdgeFrom(TYPICAL_ODDS.strong, true) +
    (1 - strongIfLost) * enemyEdgeFrom(TYPICAL_ODDS.weak, false);
  return { strong, wins, edgeIfLost, weakIfWon: wins > 0 ? ((1 - strong) * beatsWeak) / wins : 1 };
}
