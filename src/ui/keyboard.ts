import type { Placed } from './layout.ts';
import type { Mirror } from './mirror.ts';
import { isUsable, type Targets } from './targets.ts';
import { TIMING } from './theme.ts';

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const SCROLL_KEYS: Readonly<Record<string, number>> = {
  ArrowUp: -48,
  ArrowDown: 48,
  PageUp: -240,
  PageDown: 240,
  Home: -1e6,
  End: 1e6,
};
const REVEAL_MARGIN = 6;

export interface Keyboard {
  /** Runs a change of the mirror, then puts focus where the player would look for it. */
  keepingFocus(change: () => void): void;
}

/** Focus lives in the page mirror, so Tab, Enter and screen readers work as the browser makes them. */
export function bindKeyboard(main: HTMLElement, canvas: HTMLElement, mirror: Mirror, targets: Targets): Keyboard {
  let hurriedAt = Number.NEGATIVE_INFINITY;
  let shownDialog: string | undefined;
  let beforeDialog: string | undefined;
  let updating = false;

  const find = (id: string | undefined): Placed | undefined => targets.reachable().find((placed) => placed.id === id);
  const focused = (): Placed | undefined => find(mirror.idOf(document.activeElement));
  const focus = (placed: Placed | undefined): void =>
    ((placed && mirror.elementOf(placed.id)) ?? main).focus({ preventScroll: true });

  function step(direction: number): void {
    const usable = targets.reachable().filter(isUsable);
    const index = usable.findIndex(({ id }) => id === focused()?.id);
    focus(
      index < 0
        ? (usable.find(({ widget }) => widget.control?.move) ?? usable[0])
        : usable.at((index + direction) % usable.length),
    );
  }

  function confirm(event: KeyboardEvent): boolean {
    // A held key repeats, and a key drummed to hurry a pause may land on the card that follows it.
    if (event.repeat) return true;
    const drumming = event.timeStamp - hurriedAt < TIMING.doubleTap;
    if (focused()?.widget.control && !drumming) return false;
    if (targets.hurry() || drumming) hurriedAt = event.timeStamp;
    else step(1);
    return true;
  }

  /** True if the game used the key, which then does nothing else: a host page must not scroll. */
  function handle(event: KeyboardEvent): boolean {
    const { key } = event;
    if (key === 'Enter' || key === ' ') return confirm(event);
    if (key === 'Escape') return targets.dismiss() || targets.read(undefined);
    const list = targets.reachable().find(({ scroll }) => scroll?.range);
    const distance = SCROLL_KEYS[key];
    const direction = ARROWS[key];
    if (list && distance && !(direction && focused()?.list)) targets.scrollBy(list.id, distance);
    else if (direction) step(direction);
    if (direction || (list && distance)) return true;

    const control = targets.reachable().find(({ widget }) => widget.control?.hotkey === key.toUpperCase());
    if (!control) return false;
    if (event.repeat) return true;
    if (isUsable(control)) targets.press(control.id);
    else targets.read(control.id);
    return true;
  }

  /** Only focus that the player moved opens a tooltip: one at the start of every turn would hide the table. */
  function showFocus(byPlayer: boolean): void {
    const placed = document.activeElement?.matches(':focus-visible') ? focused() : undefined;
    const ringed = placed?.widget.control || placed?.scroll ? placed : undefined;
    targets.attend({ focused: ringed?.id });
    targets.read(byPlayer ? ringed?.id : undefined);
    if (!placed?.list) return;
    const { rect, list } = placed;
    const above = rect.y - REVEAL_MARGIN - list.rect.y;
    const below = rect.y + rect.height + REVEAL_MARGIN - list.rect.y - list.rect.height;
    targets.scrollBy(list.id, Math.min(above, Math.max(0, below)));
  }

  addEventListener('keydown', (event) => {
    const ours = event.target === document.body || event.target === canvas || main.contains(event.target as Node);
    if (ours && !event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) event.preventDefault();
  });
  main.addEventListener('click', ({ target }) => {
    const id = mirror.idOf(target);
    if (id) targets.press(id);
  });
  for (const type of ['focusin', 'focusout']) main.addEventListener(type, () => updating || showFocus(true));

  return {
    keepingFocus(change: () => void): void {
      const before = document.activeElement;
      const hadFocus = main.contains(before);
      updating = true;
      change();
      const reachable = targets.reachable();
      const dialog = reachable.find(({ widget }) => widget.semantics?.role === 'dialog');
      const current = focused();
      const firstMove = reachable.find((placed) => isUsable(placed) && placed.widget.control?.move);
      if (dialog && dialog.id !== shownDialog) {
        if (!shownDialog) beforeDialog = mirror.idOf(before);
        // Never pulls focus away from a host page or the inspector.
        const playing = document.hasFocus() && (hadFocus || before === canvas || before === document.body);
        if (playing) focus(dialog);
      } else if (hadFocus && (!current || (current.widget.control && !isUsable(current)))) {
        const opener = shownDialog && !dialog ? find(beforeDialog) : undefined;
        focus(opener && isUsable(opener) ? opener : (firstMove ?? dialog));
      }
      shownDialog = dialog?.id;
      updating = false;
      if (document.activeElement !== before) showFocus(false);
    },
  };
}
