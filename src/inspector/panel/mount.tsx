import { render } from 'preact';
import { addDockRoot } from '../../dock/dock.tsx';
import '../diagram/drawing.css';
import './bars.css';
import './panes.css';
import './sequence.css';
import './details.css';
import type { Subject } from '../subject.ts';
import { Inspector } from './inspector.tsx';

/** Adds the inspector to the page, to dock beside `game`. Returns a function that opens, closes or toggles it. */
export function mountInspector(subject: Subject, game: HTMLElement, withStately: boolean): (open?: boolean) => void {
  const root = addDockRoot('inspector');
  let isOpen = false;
  let opener: Element | null = null;

  function setOpen(open = !isOpen): void {
    const hadFocus = root.contains(document.activeElement);
    if (open && !isOpen) opener = document.activeElement;
    isOpen = open;
    render(<Inspector subject={subject} game={game} isOpen={open} withStately={withStately} setOpen={setOpen} />, root);
    if (!open && hadFocus && opener instanceof HTMLElement) opener.focus();
    // When `?inspect` opens it, it takes no focus from the game or from a page that embeds it.
    if (open && navigator.userActivation.isActive) root.querySelector<HTMLElement>('aside')?.focus();
    // With the panel closed, nothing could resume a paused game.
    if (!open) subject.letGo();
  }

  // Escape first closes whatever is open on the table, and empties a field that has text.
  addEventListener('keydown', ({ key, defaultPrevented, repeat }) => {
    const isClearing = document.activeElement?.matches('[type=search]:not(:placeholder-shown)');
    if (isOpen && key === 'Escape' && !defaultPrevented && !repeat && !isClearing) setOpen(false);
  });

  return setOpen;
}
