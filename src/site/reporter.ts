import type { GameTypes, Result } from '../play/rules.ts';
import type { Table } from '../play/table.ts';
import type { TableActor } from '../play/table-chart.ts';
import type { Report } from './host.ts';

const RESULTS: Record<Result, string> = { player: 'win', opponent: 'loss', draw: 'draw' };

export interface ReportedGame {
  readonly mode: string;
  readonly table: Table<GameTypes>;
  readonly actor?: TableActor<GameTypes>;
  readonly isNew?: boolean;
  readonly isAutoplayed?: boolean;
  readonly isBetweenMatches?: boolean;
}

/** Returns what posts the start or the end of a game, if there has been one since it was last called. */
export function createReporter(gameNow: () => ReportedGame | undefined, post: (report: Report) => void): () => void {
  let last: ReportedGame | undefined;
  let current: string | undefined;
  let isUnderWay = false;
  return () => {
    const opened = gameNow();
    const snapshot = opened?.actor?.getSnapshot();
    if (!opened || !snapshot) return;
    const { mode, isAutoplayed, isNew } = opened;
    if (isAutoplayed) current = undefined;
    // Only a game that someone plays from its start to its end is the host's business.
    if (isAutoplayed || ['replay', 'sandbox', 'friend'].includes(mode) || opened.isBetweenMatches) return;
    const { id: table, rules } = opened.table;
    const { seed, match, state } = snapshot.context.game;
    const result = rules.result(state);
    const identity = JSON.stringify([table, seed, match]);
    // A scenario is played again under the same seed.
    if (opened !== last && (identity !== current || isNew || !isUnderWay)) {
      // A game that was already over when it was opened is not news.
      isUnderWay = !result;
      if (isUnderWay) post({ type: 'started', table });
    }
    [last, current] = [opened, identity];
    // The rules know the result before the player has been shown it.
    if (isUnderWay && result && snapshot.hasTag('over')) {
      isUnderWay = false;
      post({ type: 'ended', table, result: RESULTS[result] });
    }
  };
}
