import { times } from '../../../../../play/lists.ts';
import { requireNode } from '../../../../../stage/gltf.ts';
import type { Triple } from '../../../../../stage/light-rig.ts';
import { jointOf } from '../../../../../stage/rigging.ts';
import { along, plus } from '../../../../../stage/staging/points.ts';
import { easeOut, linear } from '../../../../../stage/tweens.ts';
import type { StagingKit } from '../../../../../ui/staging.ts';
import { entranceOf } from '../../../beats.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import { CHESTS, type FightPart, IMPACT_MS, isLanding } from './part.ts';

const PILES = 12;
const POT_A_PILE = 5;
const PURSES = { opponent: [-0.45, 0.08, -0.75], player: [-0.3, 0.2, 1.35] } as const satisfies Record<string, Triple>;
/** A thrown pile spends this share of its time on the way, and the rest bouncing off. */
const THROW = { ms: 620, flight: IMPACT_MS / 620 };

/** The Pot: each side's bet is tossed in, and the whole of it is thrown at whoever is hit. */
export function createChips({ model, stage }: StagingKit<Rogue>): FightPart {
  const pot = jointOf(model, 'Pot');
  const piles = times(PILES, (index) => ({
    joint: jointOf(model, `Chips${index}`),
    home: requireNode(model, `Chips${index}`).position.asArray() as Triple,
    from: PURSES.opponent as Triple,
    bet: stage.tweens.tween(0),
    scatter: [Math.sin(index * 2.4), 0.5 + 0.4 * Math.cos(index * 1.7), 0.35] as Triple,
  }));
  const thrown = stage.tweens.tween(0);
  let target: Triple = CHESTS.opponent;
  let hand: number | undefined;

  function clear(): void {
    for (const each of [thrown, ...piles.map(({ bet }) => bet)]) each.play(0, 0, { ms: 0 });
  }

  return {
    show(fight, { tags }, news): void {
      pot.scale(1);
      if (fight.hand !== hand) clear();
      hand = fight.hand;
      const wait = tags.includes('dealing') ? entranceOf(fight.rank, hand) + 380 : 0;
      const arriving = piles.filter(({ bet }, index) => index * POT_A_PILE < fight.pot && bet.target() === 0);
      for (const [order, pile] of arriving.entries()) {
        pile.from = PURSES[fight.committed ? 'player' : 'opponent'];
        pile.bet.to(1, { ms: fight.committed ? 240 : 340, delay: wait + order * 30, easing: easeOut });
      }
      const landing = news.find(isLanding);
      if (landing) {
        target = CHESTS[landing.type === 'hp' ? landing.side : 'player'];
        thrown.to(1, { ms: THROW.ms, easing: linear });
      } else if (tags.includes('settled') && fight.tally.length > 0) thrown.to(1, { ms: 0 });
    },
    pose(): void {
      const isCalm = stage.isCalm();
      const flown = Math.min(1, thrown.value() / THROW.flight);
      const bounced = Math.max(0, (thrown.value() - THROW.flight) / (1 - THROW.flight));
      for (const { joint, home, from, bet, scatter } of piles) {
        const arrived = bet.value();
        const place = along(along(from, home, arrived, 0.3), target, flown, 0.2);
        const fallen = plus(plus(place, scatter, bounced), [0, -0.9, 0], bounced * bounced);
        const spin = isCalm ? 0 : bounced * 9;
        joint.move(isCalm ? [0, 0, 0] : plus(fallen, home, -1)).turn([spin * scatter[0], 0, spin * scatter[1]]);
        joint.scale(Math.min(1, arrived * 5) * (1 - bounced ** 3));
      }
    },
    leave(): void {
      hand = undefined;
      clear();
      pot.scale(0);
    },
  };
}
