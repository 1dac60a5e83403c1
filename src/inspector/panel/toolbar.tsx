import type { JSX } from 'preact';
import { Tool } from '../../dock/tool.tsx';
import { diagnose, duration } from '../diagnosis.ts';
import { stateWords } from '../wording.ts';
import { useTicking } from './hooks.ts';
import { lacksSecrets, nodeName, type Panel } from './panel.ts';

export function Toolbar({ panel, close }: { panel: Panel; close: () => void }): JSX.Element {
  const { subject, situation, system, machine, attempt } = panel;
  const { isPaused, isRevealed } = situation;
  return (
    <div class="toolbar">
      <h2>Inspector</h2>
      <select aria-label="Machine" value={machine.path} onChange={(event) => panel.choose(event.currentTarget.value)}>
        {system.actors.map(
          (node) =>
            node.track && (
              <option key={node.path} value={node.path}>
                {/* Every mode has a `match`, so the path tells them apart. */}
                {node === system.game ? nodeName(node) : node.path.replace(/^[^/]*\//, '')}
                {!node.isRunning && node !== system.game && ' (stopped)'}
              </option>
            ),
        )}
      </select>
      <Tool
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Resume' : 'Pause'}
        isWorded
        onClick={() => subject.setPaused(!isPaused)}
      />
      <Tool icon="step" label="Step" isWorded onClick={() => attempt(subject.step)} />
      {!lacksSecrets(situation) && (
        <Tool
          icon="eye"
          label="Reveal Secrets"
          isWorded
          pressed={isRevealed}
          onClick={() => attempt(() => subject.setRevealed(!isRevealed))}
        />
      )}
      <Tool icon="close" label="Close Inspector" onClick={close} />
    </div>
  );
}

/** Always in view: where the machine is now, for how long, and what it waits for. */
export function StatusLine({ panel, stoppedAt }: { panel: Panel; stoppedAt?: string }): JSX.Element {
  useTicking();
  const { track, situation } = panel;
  const present = diagnose(track);
  const { verdict, forMs, reason } = panel.isLatest
    ? present
    : {
        verdict: 'past',
        forMs: undefined,
        reason: `Step ${panel.index + 1} of ${track.history.length()}. The last is in ${present.state}.`,
      };
  const isPaused = situation.isPaused && !['crashed', 'stuck', 'past'].includes(verdict);
  const summary = panel.machine === panel.system.game ? situation.trace?.summary : undefined;
  const wasStuck = panel.isLatest && summary?.startsWith('stuck');
  const shown = wasStuck ? 'stuck' : isPaused ? (stoppedAt ? 'breakpoint' : 'paused') : verdict;
  return (
    <section class="status" aria-label="Status" data-verdict={shown}>
      <span class="verdict" role="status">
        {shown}
      </span>
      <code>{stateWords(track.history.chart, track.history.step(panel.index).value)}</code>
      {forMs !== undefined && <time>{duration(forMs)}</time>}
      <span class="reason">
        {stoppedAt && `Stopped on entering ${stoppedAt}. `}
        {summary === undefined ? reason : `When exported: ${summary}`}
      </span>
    </section>
  );
}

/** Says, above the game, that it is not the player's own as it stands. It stays when the panel is closed. */
export function Banner({ panel, style }: { panel: Panel; style: string }): JSX.Element | null {
  const { subject, attempt } = panel;
  const { isSandbox, visiting, trace, canBranch } = panel.situation;
  if (!isSandbox && visiting === undefined) return null;
  return (
    <section
      class="banner"
      aria-label={isSandbox ? 'Sandbox' : 'Time travel'}
      data-sandbox={isSandbox || undefined}
      style={style}
    >
      <p role="status">
        <strong>{trace ? 'Trace' : isSandbox ? 'Sandbox' : 'The past'}</strong>
        {visiting === undefined ? 'Nothing is saved' : `Step ${visiting + 1}`}
      </p>
      {canBranch && (
        <button type="button" class="primary" onClick={() => attempt(subject.branch)}>
          Play from Here
        </button>
      )}
      <button type="button" onClick={() => attempt(isSandbox ? subject.leaveSandbox : () => subject.visit(undefined))}>
        {isSandbox ? 'Leave Sandbox' : 'Back to Now'}
      </button>
    </section>
  );
}
