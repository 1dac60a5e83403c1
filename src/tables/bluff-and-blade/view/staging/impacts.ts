import { otherSide, type Side } from '../../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../../play/view-state.ts';
import { sound } from '../../../../sound/sound.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import type { StagingKit } from '../../../../ui/staging.ts';
import { BEATS, swingMs } from '../../machine.ts';
import type { Bluff } from '../../rules/types.ts';
import { turningPointOf } from '../turning-point.ts';
import { hasBluffWorked, sideUnderInsight } from '../words.ts';
import type { Contact, Passage } from './exchanges.ts';
import { placingOf } from './hand-path.ts';
import { CROSSINGS, type Hold, SHIELDS, SWORD_POSES, TARGETS } from './poses.ts';
import { LAST_UNMASKING_MS, passageOf } from './script.ts';

// The light and the noise of a duel. A blow is sparks and a jolt, and never a wound.

type Kit = Pick<StagingKit<Bluff>, 'effects' | 'camera' | 'after'>;

const INSIGHT: Triple = [0.45, 0.88, 1];
const BLUFF: Triple = [0.8, 0.45, 1];
const SAWDUST: Triple = [0.85, 0.62, 0.34];
const GOLD: Triple = [1, 0.85, 0.5];
const WHITE_HOT: Triple = [1, 0.95, 0.85];

function jolt({ after, camera }: Kit, ms: number, strength: number): void {
  after(ms, (isLate) => isLate || camera.shake(strength));
}

function landBlow({ effects, camera }: Kit, viewState: ViewState<Bluff>, side: Side, isWood: boolean): void {
  const isLast = viewState.view.sides[side].health === 0;
  const force = isLast ? 1 : Math.min(0.9, (lastEvent(viewState, 'clashed')?.damage ?? 1) * 0.35);
  const at = TARGETS[side];
  const color = isWood ? SAWDUST : hasBluffWorked(viewState) ? BLUFF : WHITE_HOT;
  const across: Triple = side === 'player' ? [1.3, -0.4, 0.3] : [-1.3, -0.3, 0.3];
  if (isWood) effects.emit('smoke', at, { color, size: 0.12, count: 4, ms: 700 });
  else effects.emit('flare', at, { color, size: 0.25 + 0.2 * force });
  effects.emit('sparks', at, { color, size: 0.25, drift: across, count: 18 });
  camera.shake(force);
  sound.play(isWood ? 'clack' : 'cut', { strength: 0.4 + 0.6 * force });
  sound.play(isLast ? 'slam' : 'thud', { strength: 0.4 + 0.6 * force });
  if (side === 'player') {
    effects.redden(0.4 + 0.6 * force);
    sound.vibrate(force > 0.5 ? 'heavy' : 'light');
  }
  if (!isLast) return;
  effects.flash({ strength: 0.65, ms: 300 });
  sound.play('collapse', { delay: 450 });
  sound.play('brass', { delay: 760 });
}

function playContact(kit: Kit, viewState: ViewState<Bluff>, { ms: delay, kind, on, breaks }: Contact): void {
  const { emit } = kit.effects;
  const { attacker } = viewState.view;
  const side = on === 'attacker' ? attacker : otherSide(attacker);
  const at = on === 'attacker' || on === 'defender' ? SHIELDS[side] : CROSSINGS[on];
  if (breaks) sound.play('splinter', { delay });
  if (kind !== 'body' && kind !== 'rap')
    jolt(kit, delay, kind === 'steel' || (kind === 'wood' && !breaks) ? 0.15 : 0.35);
  switch (kind) {
    case 'body':
    case 'rap':
      landBlow(kit, viewState, side, kind === 'rap');
      break;
    case 'steel':
    case 'buckler':
      emit('flare', at, { delay, size: 0.32 });
      emit('sparks', at, { delay, size: 0.45, count: 20 });
      sound.play(kind === 'steel' ? 'clash' : 'shield', { delay, strength: 0.75, step: on === 'back' ? 2 : 0 });
      break;
    case 'bind':
      emit('flare', at, { delay, size: 0.55 });
      for (const later of [0, 130, 260, 380])
        emit('sparks', at, { delay: delay + later, size: later ? 0.4 : 0.75, count: later ? 10 : 30 });
      sound.play('clash', { delay, step: -2 });
      sound.play('scrape', { delay: delay + 60 });
      break;
    case 'wood':
      emit('sparks', at, { delay, color: SAWDUST, size: breaks ? 0.45 : 0.2, count: breaks ? 18 : 6 });
      emit('smoke', at, { delay, color: SAWDUST, size: 0.09, count: 3, ms: 700 });
      sound.play('clack', { delay });
      break;
    case 'glass-holds':
      emit('flare', at, { delay, color: INSIGHT, size: 0.5, ms: 400 });
      emit('ring', at, { delay, color: INSIGHT, size: 0.7 });
      sound.play('charm', { delay });
      break;
    case 'glass-breaks':
      emit('sparks', at, { delay, color: INSIGHT, size: 0.65, count: 32 });
      emit('glints', at, { delay, color: INSIGHT, size: 0.4, ms: 600 });
      sound.play('glass', { delay });
      break;
  }
}

/** Each cut is heard just before it arrives. */
function playCuts({ attacker, defender }: Passage, lastMs: number): void {
  const arrivals = new Set([...attacker, ...defender].flatMap(([ms, , manner]) => (manner === 'cut' ? ms : [])));
  for (const ms of arrivals) sound.play('swish', { delay: (ms === BEATS.swing ? lastMs : ms) - 150 });
}

/** Calls back with points from the hilt of a sword to its tip, and how far along it each is. */
function alongBlade(hold: Hold, each: (at: Triple, share: number) => void): void {
  const { at, along } = placingOf(hold);
  for (const share of [0, 0.25, 0.5, 0.75, 1])
    each(
      along
        .scale(0.2 + 0.72 * share)
        .add(at)
        .asArray(),
      share,
    );
}

/** The steel of a bluff goes up in smoke. */
function unmask({ effects: { emit } }: Kit, hold: Hold, delay = 0): void {
  alongBlade(hold, (at) => {
    emit('smoke', at, { delay, color: BLUFF, size: 0.08, count: 2, ms: 800 });
    emit('sparks', at, { delay, color: BLUFF, size: 0.35, count: 7 });
  });
}

function playInsight(kit: Kit, { tags }: ViewState<Bluff>, side: Side): void {
  const { emit } = kit.effects;
  const hold = SWORD_POSES.upright[side];
  if (tags.includes('peering')) {
    alongBlade(hold, (at, share) =>
      emit('ring', at, { color: INSIGHT, size: 0.17, delay: 300 + 330 * share, ms: 330 }),
    );
  } else if (tags.includes('exposed')) {
    unmask(kit, hold);
    kit.camera.shake(0.25);
  } else {
    alongBlade(hold, (at, share) =>
      emit('flare', at, { color: GOLD, size: share < 1 ? 0.16 : 0.4, delay: 260 * share }),
    );
  }
}

function celebrate(kit: Kit, { view }: ViewState<Bluff>): void {
  const feat = turningPointOf(view)?.feat;
  if (!feat || !view.result || view.result === 'draw') return;
  const hold = SWORD_POSES.aloft[view.result];
  const isBluff = feat === 'attack-bluffed' || feat === 'defence-bluffed';
  const color = isBluff ? BLUFF : feat === 'plain-blow' || feat === 'wrong-call' ? GOLD : INSIGHT;
  if (isBluff) unmask(kit, hold, LAST_UNMASKING_MS);
  alongBlade(hold, (at, share) =>
    kit.effects.emit('glints', at, { color, size: 0.3, count: 4, delay: 800 + 500 * share, ms: 1400 }),
  );
  if (view.result === 'opponent') return;
  for (const [index, x] of [-0.6, 0.6, 0].entries())
    kit.effects.emit('sparks', [x, 0.95, -0.4], { color, size: 0.6, count: 30, delay: 750 + 320 * index, ms: 1300 });
}

/** Sets off all that is seen and heard once, as a state begins. */
export function playImpacts(kit: Kit, viewState: ViewState<Bluff>): void {
  const { tags, view } = viewState;
  const [passage, underInsight] = [passageOf(viewState), sideUnderInsight(viewState)];
  for (const contact of passage?.contacts ?? []) playContact(kit, viewState, contact);
  if (passage && tags.includes('swinging')) {
    playCuts(passage, swingMs(view));
    if (swingMs(view) > BEATS.swing) sound.hush(swingMs(view) + BEATS.clash);
  }
  if (hasBluffWorked(viewState))
    alongBlade(SWORD_POSES.aloft.player, (at) =>
      kit.effects.emit('glints', at, { color: BLUFF, count: 3, delay: 600 }),
    );
  if (underInsight) playInsight(kit, viewState, underInsight);
  if (tags.includes('over')) celebrate(kit, viewState);
}
