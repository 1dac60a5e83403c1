import type { Onlooker } from '../app/session.ts';
import type { Result } from '../play/rules.ts';

const RESULTS: Record<Result, string> = { player: 'win', opponent: 'loss', draw: 'draw' };

/** Any site may frame the game and read these, so they hold no seed, move or save. */
export interface Report {
  readonly type: 'ready' | 'started' | 'ended';
  readonly table?: string;
  readonly result?: string;
}

/** Returns what posts the start or the end of a game, if there has been one since it was last called. */
export function createReporter(session: Onlooker, post: (report: Report) => void): () => void {
  let last: unknown;
  let current: string | undefined;
  let isUnderWay = false;
  return () => {
    const [seating, opened] = [session.seating(), session.game()];
    if (!seating || !opened) return;
    const { view, standIn, isNew } = seating;
    if (standIn?.autoplay) current = undefined;
    // Only a game that someone plays from its start to its end is the host's business.
    if (standIn?.autoplay || standIn?.kind === 'replay' || standIn?.kind === 'sandbox') return;
    const { id: table, rules } = view.table;
    const { seed, match, state } = opened.game();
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
    if (isUnderWay && result && opened.viewState().tags.includes('over')) {
      isUnderWay = false;
      post({ type: 'ended', table, result: RESULTS[result] });
    }
  };
}
