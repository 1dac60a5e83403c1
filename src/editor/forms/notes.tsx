import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface NotesProps {
  /** What a control's `aria-describedby` names. */
  readonly id?: string;
  readonly help?: string;
  readonly mistake?: string;
}

/** What is said under a field. */
export function Notes({ id, help, mistake }: NotesProps): JSX.Element {
  const message = useRef<HTMLParagraphElement>(null);
  // The field in use may be the last one in view.
  useLayoutEffect(() => {
    if (message.current?.closest('.leaf')?.contains(document.activeElement))
      message.current.scrollIntoView({ block: 'nearest' });
  }, [mistake]);
  return (
    <div id={id} class="notes">
      {mistake && (
        <p ref={message} class="mistake" role="alert" tabIndex={-1}>
          {mistake}
        </p>
      )}
      {help && <p class="hint">{help}</p>}
    </div>
  );
}
