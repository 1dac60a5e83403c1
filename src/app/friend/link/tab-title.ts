const MARK = '● Your move · ';

function unmark(): void {
  document.title = document.title.replace(MARK, '');
}

/** Calls a player back who is waiting in another tab. The mark goes when they look. */
export function markTab(isOwnMove: boolean): void {
  unmark();
  if (!isOwnMove || !document.hidden) return;
  document.title = MARK + document.title;
  document.addEventListener('visibilitychange', unmark, { once: true });
}
