// Play from Here: a level that starts part-way through.
import type { Level } from '../../levels/level.ts';
import type { LevelGame, LevelMove } from '../../levels/types.ts';
import { at } from '../../play/lists.ts';
import type { Rules } from '../../play/rules.ts';
import { answering } from '../../play/scenario.ts';

/** Each counts from 0. Left empty, it is the level's opening. */
export interface LevelSpot {
  readonly step?: number;
  /** Left out, the step's doors are dealt. */
  readonly stop?: number;
  readonly isDouble?: boolean;
}

const WIN: readonly LevelMove[] = [{ type: 'sit' }, { type: 'finish', result: 'player' }];

/** The player arrives as if every earlier step had been won at its first stop, with nothing bought or doubled. */
export function startingAt(
  level: Level,
  rules: Rules<LevelGame>,
  { step, stop, isDouble }: LevelSpot,
): Rules<LevelGame> {
  if (step === undefined) return rules;
  const taken = [
    ...level.steps.slice(0, step).map(({ stops }) => at(stops, 0)),
    at(level.steps, step).stops[stop ?? -1],
  ];
  return {
    ...rules,
    start(setup, chance) {
      const dealing = (index: number): typeof chance => answering(chance, { doors: taken[index] && [taken[index]] });
      let now = rules.start(setup, dealing(0));
      function play(moves: readonly LevelMove[], draws = chance): void {
        for (const move of moves) now = rules.apply(now.state, move, draws);
      }
      for (const [index, each] of taken.entries()) {
        if (now.state.phase !== 'doors') play([{ type: 'goOn' }], dealing(index));
        if (each) play([{ type: 'open', stop: each.id }]);
        if (index < step) play(WIN);
      }
      if (isDouble) play([...WIN, { type: 'double' }]);
      // The hall would act out the last move, which nobody made.
      return { state: now.state, events: [] };
    },
  };
}
