// Use This Position, and which games it may be used on.
import { DAILY } from '../../daily/tries.ts';
import { freshSeed } from '../../modes/deal.ts';
import { seededChance } from '../../play/chance.ts';
import { FileProblem } from '../../play/file-problem.ts';
import type { Position } from '../../play/table.ts';
import { positionIn } from '../../scenarios/position.ts';
import type { System } from '../system.ts';

/**
 * `isTrial` says that any level on show was started by Play from Here. Only a game that counts for nothing is written with
 * its secrets. Throws a message for the designer.
 */
export async function positionOnTable(
  { app, presenter }: Pick<System, 'app' | 'presenter'>,
  isTrial: boolean,
): Promise<Position & { readonly tableId: string }> {
  const { mode, table, view, actor, isSealed, isBetweenMatches } = presenter.game() ?? {};
  if (!table || !view || !actor || isBetweenMatches)
    throw new FileProblem('No match is on the table. Sit down to one first.');
  if (presenter.frozen()) throw new FileProblem('The inspector is showing a past step. Play on from it first.');
  if (isSealed)
    throw new FileProblem(
      'This game gives no second try, so it cannot be copied. Start it with Play from Here, or with seed= in its address.',
    );
  if (app.getSnapshot().context.deps.scenario?.address === DAILY)
    throw new FileProblem('The daily puzzle counts your tries, so it cannot be copied.');
  const { game, shown } = actor.getSnapshot().context;
  const isOpen = mode === 'scenario' || mode === 'demo' || (mode === 'level' && isTrial);
  const standIns = isOpen ? undefined : seededChance(freshSeed());
  return {
    tableId: view.table.id,
    ...positionIn(await view.table.scenario(), table.rules, game, { shown: shown.eventCount, standIns }),
  };
}
