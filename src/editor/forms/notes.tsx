import type { JSX } from 'preact';

interface NotesProps {
  /** What a control's `aria-describedby` names. */
  readonly id?: string;
  readonly help?: string;
  readonly mistake?: string;
}

/** What is said under a field. */
export function Notes({ id, help, mistake }: NotesProps): JSX.Element {
  return (
    <div id={id} class="notes">
      {mistake && (
        <p class="mistake" role="alert" tabIndex={-1}>
          {mistake}
        </p>
      )}
      {help && <p class="hint">{help}</p>}
    </div>
  );
}
