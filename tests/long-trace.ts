import { createActor } from 'xstate';
import { machineOf } from '../src/app/inspect/past.ts';
import { recordedHistory } from '../src/inspector/history.ts';
import { makeTrace } from '../src/inspector/trace.ts';
import { createClock } from '../src/play/clock.ts';
import { newGame } from '../src/play/game.ts';
import { createRecorder, MAX_MESSAGES, type RecordedStep, TABLE_ID } from '../src/play/recorder.ts';
import { randomStrategy } from '../src/play/seats.ts';
import { anyTable } from '../src/play/table.ts';
import { tableLogic } from '../src/play/table-logic.ts';
import { chamberDeck } from '../src/tables/chamber-deck/table.ts';

/** A trace of `count` real steps: random matches of Chamber Deck, end to end. As a file for Playwright. */
export function longTrace(count: number, seed = 'long'): { name: string; mimeType: string; buffer: Buffer } {
  const table = anyTable(chamberDeck);
  const clock = createClock();
  clock.hold();
  const logic = tableLogic(table, { seats: { player: randomStrategy(), opponent: randomStrategy() }, clock });
  const { inspect, stepsOf } = createRecorder(clock);
  const steps: RecordedStep[] = [];
  for (let match = 1; steps.length < count; match++) {
    const game = newGame(table.rules, table.defaultSetup, seed, match);
    const actor = createActor(logic, { id: TABLE_ID, input: { game, side: 'player' }, inspect }).start();
    while (clock.hurry());
    steps.push(...stepsOf(actor));
  }
  const game = recordedHistory(machineOf(table), steps.slice(0, count));
  // A trace must have an app, and any machine will do.
  const track = { history: { ...game, length: () => 1 } };
  const actors = [{ path: 'app', kind: 'machine', isRunning: true, track } as const];
  const messages = steps
    .slice(0, count)
    .slice(-MAX_MESSAGES)
    .map(({ message }) => message);
  const text = makeTrace({
    tableId: table.id,
    hasSecrets: true,
    summary: 'A long evening.',
    faults: [],
    actors,
    game,
    messages,
  });
  return { name: 'long.json', mimeType: 'application/json', buffer: Buffer.from(text) };
}
