import type { JSX } from 'preact';
import type { Fault } from '../history.ts';
import { HIDDEN } from '../secrets.ts';

export function FaultCard({ fault: { name, message, stack } }: { fault: Fault }): JSX.Element {
  return (
    <div class="fault">
      <p>
        <b>{name}:</b>{' '}
        {message === HIDDEN ? <i>its message may quote a secret. Reveal Secrets to read it.</i> : message}
      </p>
      {stack && <pre>{stack}</pre>}
    </div>
  );
}
