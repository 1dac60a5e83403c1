import type { Action } from '../content/ids.ts';
import { FIGHT } from '../content/numbers.ts';
import { planClash, total } from './clash.ts';
import { damageLines } from './damage.ts';
import { type Draft, fightOf } from './draft.ts';
import { rehearse, verdictsFor } from './rehearsal.ts';
import { nowOf } from './sources.ts';
import type { Run } from './types.ts';

/** All that a skill can improve in a resolved hand. More of each is better. */
function meritsOf({ run }: Draft): number[] {
  const { hand, enemyHp, end, focus, grit, tempo, statuses } = fightOf(run);
  const counted = total(hand.outcome?.tally.filter(({ side }) => side === 'opponent') ?? []);
  const timers = [statuses.player.lucky, statuses.opponent.bleed, statuses.opponent.stun];
  const forLater = [focus, grit, tempo, ...timers.map((hands = 0) => Math.min(hands, FIGHT.maxHands - hand.number))];
  const fightGoesOn = !end && enemyHp > 0;
  return [counted, -enemyHp, run.hp, run.gold, ...forLater.map((merit) => (fightGoesOn ? merit : 0))];
}

/** Whether the action goes better in any way, after any verdict, once a skill has been `paid` for. */
export function addsAnything(plain: Run, paid: Run, action: Action): boolean {
  const [before, after] = [planClash(nowOf(plain), action), planClash(nowOf(paid), action)];
  const wins = verdictsFor(after, 'player');
  if (wins.some(({ made }) => total(damageLines(after, made)) > total(damageLines(before, made)))) return true;
  // Beyond its blow, a skill does the same after every win, so one of them stands for all.
  return [...wins.slice(0, 1), ...verdictsFor(after, 'opponent'), ...verdictsFor(after, 'tie')].some((verdict) => {
    const without = meritsOf(rehearse(plain, action, verdict));
    return meritsOf(rehearse(paid, action, verdict)).some((merit, index) => merit > (without[index] ?? 0));
  });
}
