import { foeIn } from '../content/foes.ts';
import type { Made } from '../content/kit.ts';
import { type Plan, total } from './clash.ts';
import { damageLines, madeNow, paidRank } from './damage.ts';
import { finishesOf } from './odds.ts';
import { isStrong } from './reads.ts';
import type { Payout, Preview } from './view-types.ts';

/** The ways that a showdown can be won, and what each deals. */

interface Way extends Made {
  /** The run-outs that end so. */
  readonly cases: number;
  readonly canWin: boolean;
}

/** One for each finish that is paid differently, and for each strength of the enemy's if anything pays for that. */
function waysOf(plan: Plan): Way[] {
  const { fight, hand, sources } = plan;
  const strengths = hand.isRead
    ? [isStrong(fight)]
    : plan.action === 'strike' || sources.some(({ hooks }) => hooks.readsStrength)
      ? [true, false]
      : [true];
  const ways = new Map<string, Omit<Way, 'strong'>>();
  for (const finish of finishesOf(fight)) {
    const { scored, cases } = finish;
    const rank = paidRank(plan, finish);
    const key = `${rank}${scored.join('')}`;
    // The enemy has the board too, so playing the board cannot beat it.
    const canWin = scored.length > 0 || Boolean(foeIn(fight).lowball);
    ways.set(key, { rank, scored, canWin, cases: cases + (ways.get(key)?.cases ?? 0) });
  }
  return [...ways.values()].flatMap((way) => strengths.map((strong) => ({ ...way, strong })));
}

function winnable<T extends Way>(ways: readonly T[]): readonly T[] {
  const winning = ways.filter(({ canWin }) => canWin);
  return winning.length > 0 ? winning : ways;
}

export const waysToWin = (plan: Plan): readonly Made[] => winnable(waysOf(plan));

export function payoutsOf(plan: Plan): Pick<Preview, 'win' | 'against' | 'payouts'> {
  if (!plan.showdown) {
    const win = total(damageLines(plan, madeNow(plan)));
    return { win, against: { strong: win, weak: win }, payouts: [] };
  }
  const ways = waysOf(plan).map((way) => ({ ...way, deals: total(damageLines(plan, way)) }));
  const casesOf = (some: readonly Way[]): number => some.reduce((sum, { cases }) => sum + cases, 0);
  const dealsOf = (some: typeof ways): number[] => winnable(some).map(({ deals }) => deals);
  const win = Math.min(...dealsOf(ways));
  const leastAgainst = (strong: boolean): number => {
    const fitting = ways.filter((way) => way.strong === strong);
    return fitting.length > 0 ? Math.min(...dealsOf(fitting)) : win;
  };
  const payouts = [...new Set(ways.map(({ rank }) => rank))]
    .sort((a, b) => a - b)
    .map((rank): Payout => {
      const ofRank = ways.filter((way) => way.rank === rank);
      const deals = dealsOf(ofRank);
      return {
        rank,
        chance: casesOf(ofRank) / casesOf(ways),
        deals: { min: Math.min(...deals), max: Math.max(...deals) },
      };
    });
  return { win, against: { strong: leastAgainst(true), weak: leastAgainst(false) }, payouts };
}
