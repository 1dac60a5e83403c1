import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { changesBetween } from '../changes.ts';
import { eventName, pathsOf } from '../chart.ts';
import type { Fault } from '../history.ts';
import { HIDDEN } from '../secrets.ts';
import { preview } from '../wording.ts';
import { lacksSecrets, type Panel } from './panel.ts';
import { Tree } from './tree.tsx';

/** One step: its event, the transitions that it took, and the context that it left. */
export function StepDetail({ panel }: { panel: Panel }): JSX.Element {
  const { track, index } = panel;
  const { history, note } = track;
  const { event, taken, ignored, fault, at } = history.step(index);
  const { type, ...payload } = event;
  const paths = pathsOf(history.chart);
  const context = useMemo(() => {
    const before = history.context(Math.max(0, index - 1));
    const value = history.context(index);
    return { before, value, changes: changesBetween(before, value) };
  }, [history, index, at]);
  const transitions = taken.flatMap((id) => history.chart.transitions.filter((each) => each.id === id));
  return (
    <div class="pane">
      <h3>
        Step{' '}
        <code title={type}>
          {index + 1} · {eventName(type)}
        </code>
      </h3>
      {Object.keys(payload).length > 0 && <Tree value={payload} />}
      {ignored && <p class="ignored">Ignored: {ignored}.</p>}
      {fault && <FaultCard panel={panel} fault={fault} />}
      <ol class="taken">
        {transitions.map(({ id, source, targets, label, actions }) => (
          <li key={id}>
            {paths.get(source)} <b>{label}</b>{' '}
            {targets.length > 0 && `→ ${targets.map((each) => paths.get(each)).join(', ')}`}
            {actions.length > 0 && <i> / {actions.join(', ')}</i>}
          </li>
        ))}
      </ol>
      <h3>
        Context <small>{context.changes.length} changed</small>
      </h3>
      <Tree {...context} />
      {preview(context.value) === '{}' && (
        <p class="hint">
          Empty, apart from any <code>deps</code>, which are never shown.
        </p>
      )}
      {note && <p class="hint">{note}</p>}
    </div>
  );
}

export function FaultCard({ panel, fault: { name, message, stack } }: { panel: Panel; fault: Fault }): JSX.Element {
  const remedy = lacksSecrets(panel.situation) ? 'This trace leaves it out.' : 'Reveal Secrets to read it.';
  return (
    <div class="fault">
      <p>
        <b>{name}:</b> {message === HIDDEN ? <i>its message may quote a secret. {remedy}</i> : message}
      </p>
      {stack && <pre>{stack}</pre>}
    </div>
  );
}
