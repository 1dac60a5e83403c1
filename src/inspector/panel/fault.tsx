import type { JSX } from 'preact';
import type { Fault } from '../history.ts';
import { HIDDEN } from '../secrets.ts';
import { type Desk, lacksSecrets } from './desk.ts';

export function FaultCard({ desk, fault: { name, message, stack } }: { desk: Desk; fault: Fault }): JSX.Element {
  const remedy = lacksSecrets(desk.situation) ? 'This trace leaves it out.' : 'Reveal Secrets to read it.';
  return (
    <div class="fault">
      <p>
        <b>{name}:</b> {message === HIDDEN ? <i>its message may quote a secret. {remedy}</i> : message}
      </p>
      {stack && <pre>{stack}</pre>}
    </div>
  );
}
