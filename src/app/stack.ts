// Which stand-ins may be on together, and what ends each.

export const KINDS = ['demo', 'scenario', 'replay', 'sandbox'] as const;
export type Kind = (typeof KINDS)[number];

interface Entry {
  readonly kind: Kind;
  /** The table that it needs, if not the one below it. */
  readonly tableId?: string;
}

/** The topmost is last, and is the one on screen. There is at most one of a kind. */
export type Stack = readonly Entry[];

export type StackEvent =
  ({ readonly type: 'enter' | 'leave' } & Entry) | { readonly type: 'changeTable'; readonly tableId: string };

export function stackAfter(stack: Stack, event: StackEvent): Stack {
  if (event.type === 'changeTable') return stack.filter(({ kind }) => kind === 'demo');
  const { type, ...entry } = event;
  // A sandbox lies over anything, and gives it back. Any other change ends it, and a replay too.
  const ending = [entry.kind, 'sandbox', entry.kind !== 'sandbox' && 'replay'];
  const kept = stack.filter(({ kind }) => !ending.includes(kind));
  return type === 'enter' ? [...kept, entry] : kept;
}

/** Whether someone other than the player may be at the controls, whose settings must not outlast them. */
export function hasGuest(stack: Stack): boolean {
  return stack.some(({ kind }) => kind === 'demo' || kind === 'sandbox');
}
