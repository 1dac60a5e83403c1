import type { Action } from '../content/ids.ts';
import { FIGHT } from '../content/numbers.ts';
import { planClash, total } from './clash.ts';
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
  const plan = planClash(nowOf(paid), action);
  return (['player', 'opponent', 'tie'] as const).some((winner) =>
    verdictsFor(plan, winner).some((verdict) => {
      const without = meritsOf(rehearse(plain, action, verdict));
      return meritsOf(rehearse(paid, action, verdict)).some((merit, index) => merit > (without[index] ?? 0));
    }),
  );
}
