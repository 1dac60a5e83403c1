import type { Placed } from './layout.ts';
import type { Attention } from './marks.ts';

/** What the input devices may ask of the HUD. Positions are in widgets' units. */
export interface Targets {
  /** Every widget of the top layer, in reading order. */
  reachable(): readonly Placed[];
  zoom(): number;
  /** When a control became usable, on the clock of events. With no id, the latest such moment, a dialog's included. */
  offeredAt(id?: string): number;
  press(id: string): void;
  attend(change: Attention): void;
  /** Shows a control's tooltip, or why it is disabled; with no id, hides it. False if nothing changed. */
  read(id: string | undefined): boolean;
  /** Shows what there is to say of a widget that is being held. */
  readHeld(id: string): void;
  /** Says for a while that a press on this control was taken as hurrying a pause. */
  refuse(id: string, ms: number): void;
  /** False if the list was already at that end. */
  scrollBy(listId: string, distance: number): boolean;
  /** False if no dialog could be closed. */
  dismiss(): boolean;
  /** False if there was no pause to hurry. */
  hurry(): boolean;
}

/** Whether it has a tooltip, or a reason for being disabled. */
export function isReadable(placed: Placed | undefined): boolean {
  const control = placed?.widget.control;
  return !!(control?.disabled || control?.tooltip);
}

export function isUsable({ widget }: Placed): boolean {
  return widget.control !== undefined && widget.control.disabled === undefined;
}

export function isOpenMove(placed: Placed): boolean {
  return isUsable(placed) && !!placed.widget.control?.move;
}

export function isDialog({ widget }: Placed): boolean {
  return widget.semantics?.role === 'dialog';
}

/** Whether it is a list with more in it than fits. */
export function isScrollable({ scroll }: Placed): boolean {
  return !!scroll?.range;
}
