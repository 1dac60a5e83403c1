import type { Placed } from './layout.ts';
import type { Attention } from './marks.ts';

/** What the pointer and the keyboard may ask of the HUD. Positions are in widgets' units. */
export interface Targets {
  /** Every widget of the top layer, in reading order. */
  reachable(): readonly Placed[];
  zoom(): number;
  press(id: string): void;
  attend(change: Attention): void;
  /** Shows a control's tooltip, or why it is disabled; with no id, hides it. False if nothing changed. */
  read(id: string | undefined): boolean;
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
