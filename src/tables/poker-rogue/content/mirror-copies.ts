import { redraw, redrawFlop } from './card-changes.ts';
import type { Action, SkillId } from './ids.ts';
import { become, type Effect, gain, type Hooks, healEnemy, tuned, when } from './kit.ts';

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

const redrawOwn = (index: number): Effect => ({ kind: 'redraw', place: 'enemyHole', index });

/** What the Mirror Dealer makes of each skill. No copy depends on a hidden card, or the Odds would be false. */
export const MIRROR_COPIES: Readonly<Record<SkillId, MirrorCopy>> = {
  reroll: { text: 'It has replaced its left card.', onDeal: () => [redrawOwn(0)] },
  'power-raise': multiplied(150),
  'clean-fold': { text: 'It DODGEs and loses no HP.', intent: 'dodge', terms: () => ({ cleanEnemyDodge: true }) },
  'time-stop': { text: 'The turn is dealt face up.', onDeal: () => [{ kind: 'showTurn' }] },
  'all-in-slam': multiplied(300),
  'burn-card': {
    text: "It has replaced the flop's left card.",
    onDeal: () => [redrawFlop(0)],
  },
  forgery: { text: 'It has replaced your left card.', onDeal: () => [redraw(0)] },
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
    (percent): MirrorCopy => ({
      text: `It GUARDs, then heals ${percent}%.`,
      intent: 'guard',
      onResolve: () => [healEnemy(percent)],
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
    0.5,
    (times): MirrorCopy => ({
      text: `It STRIKEs, and you have x${times} Mult.`,
      intent: 'strike',
      times: () => times,
    }),
  ),
  'dead-read': tuned(
    2,
    (each): MirrorCopy => ({
      text: `If it wins, it deals ${each} more for each Focus you hold.`,
      harm: ({ fight }) => each * fight.focus,
    }),
  ),
  'ink-blot': { text: 'It has blotted out your marks.', tweaks: { marksOff: 1 } },
  nudge: { text: 'It has replaced its right card.', onDeal: () => [redrawOwn(1)] },
  'inside-job': { text: "It has replaced the flop's right card.", onDeal: () => [redrawFlop(2)] },
  shiner: tuned(25, (edge): MirrorCopy => ({ text: `It has glimpsed your cards: Edge -${edge}.`, edge: () => -edge })),
  mulligan: { text: 'It has replaced both its cards.', onDeal: () => [redrawOwn(0), redrawOwn(1)] },
  'called-shot': tuned(
    10,
    (extra): MirrorCopy => ({
      text: `It STRIKEs. If it wins, it deals ${extra} more.`,
      intent: 'strike',
      harm: () => extra,
    }),
  ),
  'hero-call': tuned(
    15,
    (extra): MirrorCopy => ({
      text: `It GUARDs. If you STRIKE and lose, you lose ${extra} more.`,
      intent: 'guard',
      harm: ({ action }) => (action === 'strike' ? extra : 0),
    }),
  ),
  'tear-up': { text: 'It has replaced your right card.', onDeal: () => [redraw(1)] },
};
