import { diagnose, summaryOf } from './diagnosis.ts';
import type { Situation } from './subject.ts';
import type { Trace } from './trace.ts';

/** What is on the inspector's desk, as a bug report. It holds secrets only if they are on show. */
export function traceOf({ app, game, tableId, scenario, faults, isRevealed, trace }: Situation): Trace {
  return {
    tableId,
    hasSecrets: isRevealed && (trace?.hasSecrets ?? true),
    scenario: isRevealed ? scenario : undefined,
    summary: trace?.summary ?? summaryOf(diagnose(game ?? app)),
    faults,
    app: app.history,
    game: game?.history,
  };
}
