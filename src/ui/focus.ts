import type { Placed } from './layout.ts';
import type { Mirror } from './mirror.ts';
import type { Presses } from './presses.ts';
import { isDialog, isOpenMove, isUsable, type Targets } from './targets.ts';

const REVEAL_MARGIN = 6;

/** Focus lives in the page mirror, so Tab and screen readers work as the browser makes them. */
export interface Focus {
  current(): Placed | undefined;
  /** All that the arrows can reach, in reading order. */
  stops(): Placed[];
  moveTo(placed: Placed | undefined): void;
  /** To the next stop or the one before. From anywhere else, to the first move. */
  step(direction: number): void;
  /** Presses the control in focus, or hurries a pause, or else finds a control. */
  confirm(time: number): void;
  /** Shows the ring until a pointer is next used. Browsers themselves show it only after a key. */
  showRing(): void;
  /** Runs a change of the mirror, then puts focus where the player would look for it. */
  keepThrough(change: () => void): void;
}

export function createFocus(
  main: HTMLElement,
  canvas: HTMLElement,
  mirror: Mirror,
  targets: Targets,
  presses: Presses,
): Focus {
  let shownDialog: string | undefined;
  let shownField: string | undefined;
  let beforeDialog: string | undefined;
  /** While the game moves focus, and not the player. */
  let isAutomatic = false;
  let isRingForced = false;

  const find = (id: string | undefined): Placed | undefined => targets.reachable().find((placed) => placed.id === id);
  const current = (): Placed | undefined => find(mirror.idOf(document.activeElement));
  // A control that is left out of the mirror is only another way for a pointer to reach one that is in it.
  const stops = (): Placed[] =>
    targets
      .reachable()
      .filter((placed) => (isUsable(placed) || placed.widget.field) && placed.widget.semantics?.role !== 'none');
  const moveTo = (placed: Placed | undefined): void =>
    ((placed && mirror.elementOf(placed.id)) ?? main).focus({ preventScroll: true });

  function step(direction: number): void {
    const all = stops();
    const index = all.findIndex(({ id }) => id === current()?.id);
    moveTo(index < 0 ? (all.find(isOpenMove) ?? all[0]) : all.at((index + direction) % all.length));
  }

  /** Only focus that the player moved opens a tooltip: one at the start of every turn would hide the table. */
  function show(byPlayer: boolean): void {
    const placed = isRingForced || document.activeElement?.matches(':focus-visible') ? current() : undefined;
    const ringed = placed?.widget.control || placed?.widget.field || placed?.scroll ? placed : undefined;
    targets.attend({ focused: ringed?.id });
    targets.read(byPlayer ? ringed?.id : undefined);
    if (!placed?.list) return;
    const { rect, list } = placed;
    const above = rect.y - REVEAL_MARGIN - list.rect.y;
    const below = rect.y + rect.height + REVEAL_MARGIN - list.rect.y - list.rect.height;
    targets.scrollBy(list.id, Math.min(above, Math.max(0, below)));
  }

  function automatically(action: () => void): void {
    const before = document.activeElement;
    isAutomatic = true;
    action();
    isAutomatic = false;
    if (document.activeElement !== before) show(false);
  }

  function follow(change: () => void): void {
    const before = document.activeElement;
    const hadFocus = main.contains(before);
    change();
    const reachable = targets.reachable();
    const dialog = reachable.find(isDialog);
    const focused = current();
    const field = reachable.find(({ widget }) => widget.field?.onInput);
    if ((dialog && dialog.id !== shownDialog) || (field && field.id !== shownField)) {
      if (!shownDialog) beforeDialog = mirror.idOf(before);
      // Never pulls focus away from a host page or the inspector.
      const playing = document.hasFocus() && (hadFocus || before === canvas || before === document.body);
      if (playing) moveTo(field ?? dialog);
    } else if (hadFocus && (!focused || (focused.widget.control && !isUsable(focused)))) {
      const opener = shownDialog && !dialog ? find(beforeDialog) : undefined;
      moveTo(opener && isUsable(opener) ? opener : (reachable.find(isOpenMove) ?? dialog));
    }
    [shownDialog, shownField] = [dialog?.id, field?.id];
  }

  function followPlayer(): void {
    if (isAutomatic) return;
    if (current()?.widget.control) presses.endRun();
    show(true);
  }
  for (const type of ['focusin', 'focusout']) main.addEventListener(type, followPlayer);
  addEventListener('pointerdown', () => (isRingForced = false), { capture: true });

  return {
    current,
    stops,
    moveTo,
    step,
    keepThrough: (change) => automatically(() => follow(change)),
    confirm(time: number): void {
      const focused = current();
      const control = focused?.widget.control && focused;
      // The player has not chosen this control, so it does not end a run of hurrying presses.
      if (!presses.take({ start: time, end: time, control })) automatically(() => step(1));
    },
    showRing(): void {
      if (isRingForced) return;
      isRingForced = true;
      show(false);
    },
  };
}
