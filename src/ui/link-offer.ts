import { button } from './kit.ts';
import type { Shape } from './shape.ts';
import { COLOR, SPACE, TYPE, washOf } from './theme.ts';
import { type Child, column, row, text, type Widget } from './widget.ts';

const STATUS = {
  copied: 'Link copied.',
  notCopied: 'This browser would not copy it. The link is selected, for you to copy.',
  notShared: 'This browser would not share it. Copy the link instead.',
} as const;

export interface LinkOffer {
  /** The field's name, such as "Replay link". */
  readonly name: string;
  readonly url: string;
  /** Goes before the link, wherever that is passed on. */
  readonly message?: string;
  /** The line under the field: what the link is for, or the last thing given to `onStatus`. */
  readonly status: string;
  onStatus(status: string): void;
}

const textOf = ({ message, url }: LinkOffer): string => (message ? `${message} ${url}` : url);

async function copy(offer: LinkOffer): Promise<void> {
  const { onStatus } = offer;
  const before = document.activeElement as HTMLElement | null;
  const field = [...document.querySelectorAll('input')].find(({ value }) => value === textOf(offer));
  field?.focus({ preventScroll: true });
  field?.select();
  try {
    // Only the old command works in an iframe without `clipboard-write`, and only the new call works without a gesture.
    if (!document.execCommand('copy')) await navigator.clipboard.writeText(textOf(offer));
    before?.focus({ preventScroll: true });
    onStatus(offer.message ? 'Copied, with the link.' : STATUS.copied);
  } catch {
    onStatus(STATUS.notCopied);
  }
}

async function share({ url, message, onStatus }: LinkOffer): Promise<void> {
  try {
    await navigator.share({ url, text: message });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!wasCancelled) onStatus(STATUS.notShared);
  }
}

/** A link in a field that can be selected, with the ways to pass it on. `others` join its row of buttons. */
export function linkOffer(shape: Shape, offer: LinkOffer, others: readonly Child[] = []): Widget {
  const { name, url, status } = offer;
  // Many desktops have no share sheet, and an iframe has one only if its host page allows it.
  const canShare = !!navigator.canShare?.({ url });
  return column({ padding: [SPACE.xs, SPACE.m], gap: SPACE.m }, [
    { key: name, field: { label: name, value: textOf(offer) }, skin: washOf(COLOR.muted), height: shape.touch },
    text(status, TYPE.body, { minHeight: 38, semantics: { role: 'alert' } }),
    row({ gap: SPACE.s }, [
      button(
        shape,
        { label: offer.message ? 'Copy' : 'Copy Link', tone: 'primary', hotkey: 'C', onPress: () => copy(offer) },
        { grow: 1 },
      ),
      canShare && button(shape, { label: 'Share', hotkey: 'H', onPress: () => share(offer) }, { grow: 1 }),
      ...others,
    ]),
  ]);
}
