// What a stored level must look like.
import * as v from 'valibot';
import { SIDES } from '../play/rules.ts';
import { between } from '../play/schemas.ts';
import type { Table } from '../play/table.ts';
import { boutOf, type Level, stopOf } from './level.ts';
import { LEVEL_PHASES, type LevelGame, type LevelState } from './types.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const id = v.string();
const result = v.picklist([...SIDES, 'draw']);
const visit = { step: count, stop: id, isDouble: v.boolean(), result, paid: v.pipe(v.number(), v.safeInteger()) };

const state = v.object({
  phase: v.picklist(LEVEL_PHASES),
  step: count,
  lives: count,
  purse: count,
  doors: v.array(id),
  stop: v.nullable(id),
  isDouble: v.boolean(),
  edges: v.array(id),
  past: v.array(v.object(visit)),
});

const move = v.variant('type', [
  v.object({ type: v.picklist(['goOn', 'sit', 'double']) }),
  v.object({ type: v.literal('open'), stop: id }),
  v.object({ type: v.picklist(['buy', 'giveBack']), edge: id }),
  v.object({ type: v.literal('finish'), result }),
]);

const event = v.variant('type', [
  v.object({ type: v.literal('doorsDealt'), step: count, stops: v.array(id) }),
  v.object({ type: v.picklist(['opened', 'sat', 'doubled']), stop: id }),
  v.object({ type: v.picklist(['bought', 'gaveBack']), edge: id, price: count }),
  v.object({ type: v.literal('settled'), lostLife: v.boolean(), ...visit }),
  v.object({ type: v.literal('ended'), isWin: v.boolean() }),
]);

/** For any level. */
export const LEVEL_SCHEMAS: Table<LevelGame>['schemas'] = { setup: v.object({}), state, move, event };

/** A designer may have changed the file since the state was stored. */
function fits(level: Level, stored: LevelState): boolean {
  const { phase, step, doors, past } = stored;
  const isBehindDoor = phase === 'threshold' || phase === 'playing' || phase === 'settling';
  return (
    step < level.steps.length &&
    stored.lives <= level.lives &&
    isBehindDoor === !!boutOf(level, stored) &&
    (phase !== 'doors' || doors.length > 0) &&
    doors.every((door) => stopOf(level, door)) &&
    past.every((each) => boutOf(level, each))
  );
}

/** The state's schema also refuses one that names a step or a stop which this level lacks. */
export function levelSchemas(level: Level): Table<LevelGame>['schemas'] {
  const fitsLevel = v.check((stored: v.InferOutput<typeof state>) => fits(level, stored), 'The level has changed');
  return { ...LEVEL_SCHEMAS, state: v.pipe(state, fitsLevel) };
}
