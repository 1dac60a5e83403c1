import type { Action, SkillId } from './ids.ts';
import { become, gain, type Hooks, healEnemy, tuned, when } from './kit.ts';

export interface MirrorCopy extends Hooks {
  readonly text: string;
  /** Replaces the rolled intent. */
  readonly intent?: Action;
}

const multiplied = (multiplier: number): MirrorCopy => ({
  text: `It STRIKEs with Pot x${multiplier / 100}.`,
  intent: 'strike',
  terms: () => ({ multiplier }),
});

/** What the Mirror Dealer makes of each skill. No copy depends on a hidden card, or the Odds would be false. */
export const MIRROR_COPIES: Readonly<Record<SkillId, MirrorCopy>> = {
  reroll: { text: 'It has replaced its left card.', onDeal: () => [{ kind: 'redraw', place: 'enemyHole', index: 0 }] },
  'power-raise': multiplied(150),
  'clean-fold': { text: 'It DODGEs and loses no HP.', intent: 'dodge', terms: () => ({ cleanEnemyDodge: true }) },
  'time-stop': { text: 'The turn is dealt face up.', onDeal: () => [{ kind: 'showTurn' }] },
  'all-in-slam': multiplied(300),
  'burn-card': {
    text: "It has replaced the flop's left card.",
    onDeal: () => [{ kind: 'redraw', place: 'board', index: 0 }],
  },
  forgery: { text: 'It has replaced your left card.', onDeal: () => [{ kind: 'redraw', place: 'hole', index: 0 }] },
  'paper-cut': { text: 'It GUARDs. Whatever happens, you Bleed.', intent: 'guard', onResolve: () => [become('bleed')] },
  'twist-the-knife': {
    text: 'It STRIKEs. If it wins, you Bleed.',
    intent: 'strike',
    onResolve: ({ winner }) => when(winner === 'opponent', become('bleed')),
  },
  'check-raise': tuned(
    10,
    (blind): MirrorCopy => ({
      text: `It GUARDs, with the Blind ${blind} higher.`,
      intent: 'guard',
      terms: () => ({ blind }),
    }),
  ),
  'stare-down': { text: 'It GUARDs, and halves your Raise.', intent: 'guard', terms: () => ({ halvesRaise: true }) },
  shakedown: tuned(
    10,
    (gold): MirrorCopy => ({
      text: `It STRIKEs. Unless you win, it takes ${gold} gold.`,
      intent: 'strike',
      onResolve: ({ winner }) => when(winner !== 'player', gain('gold', -gold)),
    }),
  ),
  'second-wind': tuned(
    8,
    (amount): MirrorCopy => ({
      text: `It GUARDs, then heals ${amount}.`,
      intent: 'guard',
      onResolve: () => [healEnemy(amount)],
    }),
  ),
  'stone-bluff': tuned(
    8,
    (dodgeCost): MirrorCopy => ({
      text: `It STRIKEs, and a DODGE costs you ${dodgeCost} more.`,
      intent: 'strike',
      terms: () => ({ dodgeCost }),
    }),
  ),
  insurance: tuned(
    25,
    (cap): MirrorCopy => ({
      text: `It STRIKEs, and a loss costs it at most ${cap}.`,
      intent: 'strike',
      damage: (_clash, soFar) => Math.min(0, cap - soFar),
    }),
  ),
  'dead-read': tuned(
    2,
    (each): MirrorCopy => ({
      text: `If it wins, it deals ${each} more for each Focus you hold, even past Insurance.`,
      harm: ({ fight }) => each * fight.focus,
    }),
  ),
};
