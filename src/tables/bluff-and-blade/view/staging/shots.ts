import { lastEvent, type ViewState } from '../../../../play/view-state.ts';
import type { CameraMove, Shot } from '../../../../stage/staging/director.ts';
import { easeOut } from '../../../../stage/tweens.ts';
import { BEATS } from '../../machine.ts';
import { willKnockOut } from '../../rules/clash.ts';
import type { Bluff } from '../../rules/types.ts';
import { sideUnderInsight } from '../words.ts';

const CLOSING_IN_MS = 700;
const SHOTS = {
  /** Low, from behind the player's sword arm or from the other side of it. */
  attacking: { at: [0, 0.5, -0.35], width: 1.75, height: 1.45, yaw: 7, pitch: -11 },
  defending: { at: [0, 0.5, -0.35], width: 1.75, height: 1.45, yaw: -4, pitch: -11 },
  theirSword: { at: [-0.12, 0.6, -0.7], width: 1.4, height: 1.35, yaw: -4, pitch: -7 },
  ownSword: { at: [0.12, 0.52, -0.3], width: 1.7, height: 1.5, yaw: -2, pitch: -7 },
  struck: { at: [0, 0.55, -0.8], width: 1.65, height: 1.3, yaw: 4, pitch: -11, roll: -2 },
  /** The player is thrown back in their chair. */
  reeling: { at: [0, 0.42, -0.15], width: 1.95, height: 1.7, yaw: -7, pitch: -5, roll: 3 },
  felled: { at: [0, 0.4, -0.3], width: 1.8, height: 1.5, yaw: -8, pitch: -13, roll: 9 },
  lastBlow: { at: [0, 0.55, -0.5], width: 1.5, height: 1.3, pitch: -12, roll: -5 },
  end: { at: [0, 0.48, -0.45], width: 1.75, height: 1.6, pitch: -5 },
} as const satisfies Record<string, Shot>;

/** Where the camera goes, and how. With no shot it goes back to the seat, where every decision is made. */
export function shotFor(viewState: ViewState<Bluff>): readonly [Shot | undefined, CameraMove] {
  const { tags, view } = viewState;
  const duel = view.attacker === 'player' ? SHOTS.attacking : SHOTS.defending;
  const underInsight = sideUnderInsight(viewState);
  if (tags.includes('over')) return [SHOTS.end, { ms: 1400 }];
  if (underInsight) return [underInsight === 'player' ? SHOTS.ownSword : SHOTS.theirSword, { ms: 750 }];
  if (tags.includes('swinging')) {
    const next = willKnockOut(view) ? { shot: SHOTS.lastBlow, ms: BEATS.lastSwing - CLOSING_IN_MS } : undefined;
    return [duel, { ms: CLOSING_IN_MS, next }];
  }
  if (!tags.includes('clashing')) return [undefined, { ms: 550 }];
  if (view.sides.player.health === 0) return [SHOTS.felled, { ms: 800, easing: easeOut }];
  const hurt = lastEvent(viewState, 'clashed')?.hurt;
  return [hurt ? { opponent: SHOTS.struck, player: SHOTS.reeling }[hurt] : duel, { ms: 260, easing: easeOut }];
}
