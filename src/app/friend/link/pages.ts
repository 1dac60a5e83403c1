// What play by link adds to the Play a Friend page, and the pages that lead from there to a seat.
import type { HeldSeat } from '../../../friend/link/seats.ts';
import { MASK_NAMES } from '../../../friend/masks.ts';
import type { Invitation, Refusal } from '../../../friend/protocol.ts';
import { MASKS, type Mask } from '../../../friend/terms.ts';
import { MASK_ART } from '../../../modes/friend/mask-art.ts';
import { titled } from '../../../play/titled.ts';
import { listingOf } from '../../../tables/browser.ts';
import { BACK_ICON } from '../../../ui/art.ts';
import { button, buttonRow, list, page } from '../../../ui/kit.ts';
import type { Shape } from '../../../ui/shape.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { type Child, column, type OpenPage, text, type Widget } from '../../../ui/widget.ts';
import { banner } from '../../lobby/banner.ts';
import { maskPicker } from '../mask-picker.ts';
import { summaryOf } from '../rule-words.ts';

const NO_SERVER = 'Play by link needs a server, and this copy of the game has none. You can still play on one device.';
const TRY_AGAIN = 'Something went wrong between this page and the server. Reload, and try again.';

export const REFUSALS: Readonly<Record<Refusal | 'no-server', string>> = {
  'no-server': NO_SERVER,
  unknown: 'There is no such duel. Check the link or the code: it may be cut short, have been used, or have expired.',
  full: 'That table is full: two people are already playing there. If you are one, open the link in the browser that you played in.',
  'too-fast': 'There have been too many tries. Wait ten minutes, or ask for the link.',
  'too-many': 'The server is holding as many duels as it will. Go on with one of yours, or try again later.',
  unavailable: 'The server could not be reached. Check your connection, and try again.',
  malformed: TRY_AGAIN,
  illegal: TRY_AGAIN,
  stale: TRY_AGAIN,
};

export function framed(shape: Shape, title: string, back: () => void, children: readonly Child[]): OpenPage {
  const way = { label: 'Back', icon: BACK_ICON, onPress: back };
  return { dialog: page(shape, title, way, list(`${title} contents`, children), 460), onDismiss: back };
}

export function alertLine(words: string, color: string = COLOR.red): Widget {
  return column({ key: words, skin: washOf(color), padding: [SPACE.s, SPACE.m] }, [
    text(words, TYPE.body, { semantics: { role: 'alert' } }),
  ]);
}

export function seatBanner(shape: Shape, { duel, table, mask, at }: HeldSeat, onPress: () => void): Widget {
  const friend = MASKS.find((each) => each === mask);
  const day = new Date(at).toLocaleString('en', { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
  const title = friend ? `Continue with ${MASK_NAMES[friend]}` : 'Your Invitation';
  const note = `By link · ${listingOf(table).name} · ${day}`;
  return banner(shape, { art: friend && MASK_ART[friend], title, note, onPress }, { key: duel });
}

export function linkWays(shape: Shape, ways: { invite(): void; enterCode(): void } | undefined): Child[] {
  if (!ways) return [text(NO_SERVER, TYPE.detail)];
  const invite = { label: 'Invite by Link', tone: 'primary', onPress: ways.invite } as const;
  const enter = { label: 'Enter a Code', onPress: ways.enterCode };
  return shape.form === 'tall' ? [buttonRow(shape, invite, enter)] : [button(shape, invite), button(shape, enter)];
}

export function codeEntry(shape: Shape, typed: string, onInput: (typed: string) => void, onEnter: () => void): Child[] {
  const field = { label: 'Invite code', value: typed, onInput, onEnter };
  return [
    text('Type the code on your friend’s screen.', TYPE.body),
    { key: field.label, field, skin: washOf(COLOR.muted), height: shape.touch },
    button(shape, {
      label: 'Find the Table',
      tone: 'primary',
      disabled: typed.trim() ? undefined : 'Type the code first.',
      onPress: onEnter,
    }),
  ];
}

export function joining(
  shape: Shape,
  invitation: Invitation,
  mask: Mask,
  wear: (mask: Mask) => void,
  join: () => void,
): Child[] {
  const { table, rules, mask: theirs } = invitation;
  return [
    text(
      `Your friend, masked as ${MASK_NAMES[theirs]}, invites you to ${listingOf(table).name} under ${titled(rules)} rules.`,
      TYPE.body,
    ),
    text(summaryOf(table, rules) ?? '', TYPE.detail),
    maskPicker(shape, 'Your mask', mask, wear, theirs),
    button(shape, { label: 'Sit Down', tone: 'primary', move: true, onPress: join }),
  ];
}
