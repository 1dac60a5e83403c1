// The camera, the light and the gestures of the hall's moments. The props show what they change.
import type { LevelEvent, LevelGame, LevelView } from '../../../levels/types.ts';
import { at } from '../../../play/lists.ts';
import type { Triple } from '../../../stage/light-rig.ts';
import type { Shot } from '../../../stage/staging/director.ts';
import { plus, triple } from '../../../stage/staging/points.ts';
import type { Staging, StagingKit } from '../../../ui/staging.ts';
import { BEATS, BURN_MS, PUSH_MS, SNUFF_MS } from '../beats.ts';
import { hueOf } from './pictures.ts';
import { CANDLES, DOOR, doorAt, edgeAt, FLAME_HEIGHT, IOU } from './places.ts';

type Kit = StagingKit<LevelGame>;

const CANDLE_SHOT: Shot = { at: [-0.3, 0.3, 0.1], width: 1.25, height: 1.75, yaw: -6, pitch: -5 };
const PURSE_SHOT: Shot = { at: [0.08, 0.3, -0.1], width: 1.4, height: 1.85, yaw: 4, pitch: 3 };
const STAKE_POOL = { at: [0, 0.25, -0.35], radius: 1.15, shade: 0.7 } as const;
const LAST_POOL = { at: [0, 0.6, -1.2], radius: 0.85, shade: 0.88 } as const;
const DAYLIGHT: Triple = [1, 0.7, 0.4];

const rgbOf = (color: string): Triple =>
  triple((part) => Number.parseInt(color.slice(1 + 2 * part, 3 + 2 * part), 16) / 255);

function goThrough({ camera, effects }: Kit, { doors }: LevelView, stop: string): void {
  const index = doors.findIndex((door) => door.stop === stop);
  const middle = plus(doorAt(index, doors.length), [0, DOOR.height * 0.45, 0]);
  const through = { shot: { at: middle, width: 0.1, height: 0.1 }, ms: 600 };
  camera.to({ at: middle, width: 1, height: 1.3, pitch: -12 }, { ms: 550, next: through });
  effects.emit('glints', middle, { color: rgbOf(hueOf(at(doors, index))), size: 0.35, count: 10, delay: 200 });
  // It is dark for as long as the next room usually takes to arrive.
  effects.blackout({ delay: BEATS.passing - 150, hold: 400, fade: 600 });
}

function smoke({ effects }: Kit, candle: number, delay: number): void {
  const wick = plus(at(CANDLES, candle), [0, FLAME_HEIGHT + 0.03, 0]);
  effects.emit('smoke', wick, { size: 0.06, count: 7, drift: [0.03, 0.2, 0], delay: delay + 120 });
}

function loseLife(kit: Kit, lives: number): void {
  kit.camera.to(CANDLE_SHOT, { ms: SNUFF_MS });
  smoke(kit, lives, SNUFF_MS);
  kit.after(SNUFF_MS, (isLate) => isLate || kit.effects.redden(0.7, 900));
  kit.figure.play('gloat', SNUFF_MS);
}

function pay({ camera, effects, figure }: Kit, isDouble: boolean): void {
  camera.to(PURSE_SHOT, { ms: PUSH_MS });
  figure.play(isDouble ? 'slam' : 'bet');
  effects.emit('glints', [0.1, 0.15, 0.35], { size: 0.35, count: isDouble ? 20 : 9, delay: PUSH_MS * 0.6 });
  if (isDouble) effects.flash({ color: DAYLIGHT, strength: 0.25, ms: 900 });
}

/** The note burns, and daylight comes in. */
function win({ camera, effects, figure, after }: Kit, { debt }: LevelView): void {
  camera.to({ ...PURSE_SHOT, at: IOU, width: 1.1, height: 1 }, { ms: BURN_MS / 2 });
  for (const share of debt ? [0.5, 0.7, 0.9, 1.1] : []) {
    const place = plus(IOU, [share - 0.85, 0.04, 0]);
    effects.emit('sparks', place, { size: 0.25, drift: [0, 0.45, 0], delay: BURN_MS * share });
    effects.emit('smoke', place, { size: 0.1, count: 3, delay: BURN_MS * share });
  }
  effects.emit('glints', [0, 0.5, 0], { size: 0.8, count: 30, ms: 2400, delay: BURN_MS * 1.3 });
  figure.play('nod', BURN_MS * 1.5);
  after(BURN_MS * 1.3, (isLate) => {
    if (!isLate) effects.flash({ color: DAYLIGHT, strength: 0.35, ms: 1800 });
    camera.to(undefined, { ms: 1000 });
  });
}

/** The candles that are left go out, and the room with them. */
function lose(kit: Kit, { lives }: LevelView): void {
  for (let candle = 0; candle < lives; candle++) smoke(kit, candle, SNUFF_MS * (lives - candle));
  kit.camera.to({ at: [0, 0.45, -1], width: 1.2, height: 1.3, pitch: -8 }, { ms: BEATS.closing });
  kit.effects.redden(0.8, BEATS.closing);
  kit.figure.play('gloat', PUSH_MS);
}

function act(kit: Kit, event: LevelEvent, view: LevelView): void {
  const { camera, effects, figure } = kit;
  if (event.type === 'doorsDealt') figure.play('present');
  else if (event.type === 'opened') goThrough(kit, view, event.stop);
  else if (event.type === 'ended') (event.isWin ? win : lose)(kit, view);
  else if (event.type === 'doubled') {
    figure.play('bet');
    kit.after(PUSH_MS, (isLate) => isLate || camera.shake(0.25));
  } else if (event.type === 'bought') {
    const place = edgeAt(
      view.edges.findIndex(({ id }) => id === event.edge),
      view.edges.length,
    );
    effects.emit('glints', plus(place, [0, 0.22, 0.05]));
    figure.play('nod');
  } else if (event.type === 'settled') {
    if (event.lostLife) loseLife(kit, view.lives);
    else if (event.paid > 0) pay(kit, event.isDouble);
    else figure.play(event.paid < 0 ? 'gloat' : 'shrug');
  }
}

function hasWonLastStep({ past, steps, double, isDouble }: LevelView): boolean {
  const last = past.at(-1);
  return last?.step === steps.length - 1 && last.result === 'player' && !double && !isDouble;
}

export function createStaging(kit: Kit): Staging<LevelGame> {
  const { camera, effects } = kit;
  let wasPassing = false;
  return {
    show({ view, tags }, news): void {
      const { double, isDouble, phase, ending } = view;
      if (tags.includes('awaitingMove') || tags.includes('over')) camera.to(undefined, { ms: wasPassing ? 0 : 700 });
      wasPassing = tags.includes('passing');
      const isAtStake = !!double || (isDouble && phase === 'threshold');
      effects.spotlight(ending?.isWin === false ? LAST_POOL : isAtStake ? STAKE_POOL : undefined, 1500);
      effects.daylight(Number(ending ? ending.isWin : hasWonLastStep(view)), BEATS.closing);
      for (const event of news) act(kit, event, view);
    },
  };
}
