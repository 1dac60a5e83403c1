import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface PartProps {
  readonly title: string;
  /** Beside the title, so that a closed part still says how things stand. */
  readonly summary?: string;
  readonly startsClosed?: boolean;
  readonly children: ComponentChildren;
}

/** A titled part of a tab, which folds away. */
export function Part({ title, summary, startsClosed, children }: PartProps): JSX.Element {
  const [isOpen, setOpen] = useState(!startsClosed);
  return (
    <details class="part" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h3>{title}</h3>
        <span>{summary}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
