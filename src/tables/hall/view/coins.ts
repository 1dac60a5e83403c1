// The purse on its note, and the stakes that cross the felt.
import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { LevelGame, LevelView } from '../../../levels/types.ts';
import { at, times } from '../../../play/lists.ts';
import { jointOf } from '../../../stage/rigging.ts';
import type { Stage } from '../../../stage/stage.ts';
import { mix, triple } from '../../../stage/staging/points.ts';
import { easeInOut, linear } from '../../../stage/tweens.ts';
import type { Props } from '../../../ui/table-view.ts';
import { BURN_MS, PUSH_MS } from '../beats.ts';
import { STACK, stakePath } from './places.ts';

/** Places along a stake's path. At either end it is out of sight. */
const ALONG = { host: 0, offered: 0.45, middle: 1, purse: 2 };

/** The first pile is the stake, and the second is what the host would add to double it. */
function placeOf(pile: number, { phase, isDouble, double, past }: LevelView): number {
  if (double) return pile ? ALONG.offered : ALONG.middle;
  if (phase === 'threshold' || phase === 'playing') return isDouble ? ALONG.middle : ALONG.host;
  const visit = past.at(-1);
  const kept = visit?.isDouble ? { player: 2, draw: 1, opponent: 0 }[visit.result] : Number(!!visit?.paid);
  return pile < kept ? ALONG.purse : ALONG.host;
}

export function createStake(model: AssetContainer, stage: Stage, pile: number): Props<LevelGame> {
  const [joint, path, along] = [jointOf(model, `Stake${pile}`), stakePath(pile), stage.tweens.tween(0)];
  return {
    show({ view }): void {
      const place = placeOf(pile, view);
      // Once it is in the purse, the next stake is another pile.
      const ms = stage.isCalm() || along.target() === ALONG.purse ? 0 : PUSH_MS;
      along.to(place, { ms, delay: ms && place === ALONG.offered ? 1.5 * ms : 0, easing: easeInOut });
    },
    pose(): void {
      const now = along.value();
      const leg = Math.min(1, Math.floor(now));
      joint.move(triple((axis) => mix(at(path, leg)[axis], at(path, leg + 1)[axis], now - leg)));
      joint.scale(Math.min(1, now * 4, (ALONG.purse - now) * 4));
    },
  };
}

/** Rounded down, so that the note is never covered while the purse is short. Any money at all shows as a coin. */
export function coinsFor(amount: number, debt: number): number {
  const full = debt || 10 ** Math.max(2, `${amount}`.length);
  return amount && Math.max(1, Math.floor((amount / full) * STACK.rings * STACK.coins));
}

export function createPurse(model: AssetContainer, stage: Stage): Props<LevelGame> {
  const stacks = times(STACK.most, (index) => jointOf(model, `Stack${index}`));
  const note = jointOf(model, 'Note');
  const [coins, owed] = [stage.tweens.tween(0), stage.tweens.tween(1)];
  return {
    show({ view: { purse, debt, double, ending, phase } }): void {
      // A stake that may yet be doubled lies in the middle, and whoever loses the level leaves with nothing.
      const held = ending?.isWin === false ? 0 : purse - (double?.stake ?? 0) / 2;
      const timing = {
        ms: ending ? 2 * PUSH_MS : 500,
        delay: phase === 'threshold' ? 0 : PUSH_MS * 0.7,
        easing: linear,
      };
      coins.to(coinsFor(held, debt), timing);
      const burning = { ms: stage.isCalm() ? 0 : BURN_MS, delay: BURN_MS / 2, easing: easeInOut };
      owed.to(Number(debt > 0 && !ending?.isWin), ending && debt ? burning : { ms: 0 });
    },
    pose(): void {
      note.scale(owed.value());
      for (const [index, stack] of stacks.entries()) {
        const count = Math.min(STACK.coins, Math.round(coins.value()) - index * STACK.coins);
        // The coins that it lacks are sunk into the table, so that a stack is one mesh at any height.
        stack.scale(Number(count > 0)).move([0, (count - STACK.coins) * STACK.coinHeight, 0]);
      }
    },
  };
}
