import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { downloadBlob, downloadText } from '../../ui/files.ts';
import { makeSavedTest, SAVED_TESTS } from '../saved-test.ts';
import { traceOf } from '../system.ts';
import { makeTrace, parseTrace } from '../trace.ts';
import { lacksSecrets, type Panel } from './panel.ts';

export function TracePane({ panel: { subject, situation, attempt } }: { panel: Panel }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { tableId } = situation;
  const hasSecrets = situation.isRevealed && !lacksSecrets(situation);
  const exportTrace = (): void => downloadText(`${tableId}-trace.json`, makeTrace(traceOf(subject)));

  function saveTest(): void {
    const { name, text } = makeSavedTest(subject.situation());
    // With a type that it knows, a browser may add that type's extension to the name.
    downloadBlob(name, new Blob([text], { type: 'application/octet-stream' }));
  }

  function open(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again.
    input.value = '';
    if (file) attempt(async () => subject.openTrace(await parseTrace(file)));
  }

  return (
    <div class="pane">
      <h3>Bug report</h3>
      <p class="hint">
        {hasSecrets
          ? 'Secrets are revealed, so the file holds them and the seed. Whoever opens it can play on from any step.'
          : 'The file holds only what the player may know, and can be watched step by step.'}
        {!hasSecrets &&
          !lacksSecrets(situation) &&
          ' For one that can be played on from, press Reveal Secrets (the eye) first.'}
      </p>
      <div class="chips">
        <button type="button" class="primary" onClick={() => attempt(exportTrace)}>
          Export Trace
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open Trace
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
      {situation.game && (
        <>
          <h3>Regression test</h3>
          <p class="hint">
            A Vitest file for <code>{SAVED_TESTS}/</code> that replays the game up to step{' '}
            {(situation.visiting ?? situation.game.history.length() - 1) + 1} and asserts each state.{' '}
            {hasSecrets
              ? 'It holds the seed and both sides’ moves.'
              : lacksSecrets(situation)
                ? 'It needs the secrets, which this trace leaves out.'
                : 'It needs the secrets, so press Reveal Secrets first.'}
          </p>
          <div class="chips">
            <button type="button" disabled={!hasSecrets} onClick={() => attempt(saveTest)}>
              Save as Test
            </button>
          </div>
        </>
      )}
      {situation.game?.note && <p class="hint">{situation.game.note}</p>}
    </div>
  );
}
