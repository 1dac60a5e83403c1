import type { Screen, Widget } from '../ui/widget.ts';

/** As deep as the pages go: the menu, its tools, the showcase. */
const MOST_ENTRIES = 3;

/** The label of the dialog within a widget. */
function dialogNameOf(widget: Widget): string | undefined {
  if (widget.semantics?.role === 'dialog') return widget.semantics.label;
  return widget.children?.map(dialogNameOf).find(Boolean);
}

/**
 * Makes the browser's Back close the page that is open. Returns what must be told of each screen.
 *
 * Opening a page adds an entry to the history. Closing it by its own button leaves the entry, because going back from a
 * frame could undo its host's last step. A Back that finds nothing open passes over such entries instead.
 */
export function bindBackButton(): (screen: Screen) => void {
  const entriesAdded = (): number => history.state?.pagesOpened ?? 0;
  let entries = entriesAdded();
  let open: { readonly name?: string; close(): void } | undefined;
  let isGoingBack = false;

  addEventListener('popstate', () => {
    const wentBack = entriesAdded() < entries;
    entries = entriesAdded();
    if (!wentBack) return;
    isGoingBack = true;
    if (open) open.close();
    else history.back();
    isGoingBack = false;
  });

  return ({ dialog, onDismiss, onBack }) => {
    const close = onDismiss ?? onBack;
    const name = dialog && dialogNameOf(dialog);
    const isNewPage = !!close && (!open || name !== open.name);
    open = close && { name, close };
    // Chromium's Back skips an entry that was added without a press, so the way out of a page is added on the way in.
    if (isNewPage && entries < (isGoingBack ? 1 : MOST_ENTRIES)) history.pushState({ pagesOpened: ++entries }, '');
  };
}
