import { MASK_NAMES } from '../../friend/masks.ts';
import { DUEL_TABLES, type DuelTable, type Mask } from '../../friend/terms.ts';
import { MASK_ART } from '../../modes/friend/mask-art.ts';
import type { StoredDuel } from '../../modes/friend/one-device/stored.ts';
import { titled } from '../../play/titled.ts';
import { listingOf } from '../../tables/browser.ts';
import { BACK_ICON } from '../../ui/art.ts';
import { button, choices, list, page } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, type OpenPage, row, text, type Widget } from '../../ui/widget.ts';
import { banner } from '../lobby/banner.ts';
import { maskPicker } from './mask-picker.ts';
import { summaryOf } from './rule-words.ts';

export interface Choice {
  readonly table: DuelTable;
  readonly rules: string;
  readonly mask: Mask;
  /** For one device. By link, the friend picks their own. */
  readonly friendsMask: Mask;
  /** Play on One Device has been pressed, and the friend is picking a mask. */
  readonly isFriendPicking?: boolean;
}

export const FIRST_CHOICE: Choice = {
  table: 'chamber-deck',
  rules: 'standard',
  mask: 'harlequin',
  friendsMask: 'witch',
};

export interface FriendPage {
  readonly shape: Shape;
  readonly choice: Choice;
  /** The duel on this device that can be gone on with. */
  readonly kept: StoredDuel | null;
  /** What play by link adds: its duels, beside the one on this device, and its ways to start one. */
  readonly byLink?: { readonly duels: readonly Child[]; readonly ways: readonly Child[] };
  choose(changes: Partial<Choice>): void;
  begin(): void;
  resume(): void;
  close(): void;
}

const TITLE = 'Play a Friend';

function keptDuel({ shape, resume }: FriendPage, { table, masks, match }: StoredDuel): Widget {
  const note = `${MASK_NAMES[masks.player]} and ${MASK_NAMES[masks.opponent]} · ${listingOf(table).name} · Match ${match}`;
  return banner(shape, { art: MASK_ART[masks.opponent], title: 'Continue on This Device', note, onPress: resume });
}

function terms({ shape, choice, choose }: FriendPage): Widget[] {
  const tables = DUEL_TABLES.map((value) => ({ value, label: listingOf(value).name }));
  const ruleSets = listingOf(choice.table).rules.map((value) => ({ value, label: titled(value) }));
  const chooseTable = (table: DuelTable): unknown =>
    table !== choice.table && choose({ table, rules: FIRST_CHOICE.rules });
  return [
    choices(shape, 'Game', tables, choice.table, chooseTable),
    choices(
      shape,
      'Rules',
      ruleSets,
      choice.rules,
      (rules) => choose({ rules }),
      summaryOf(choice.table, choice.rules),
    ),
  ];
}

function firstPage(given: FriendPage): Widget {
  const { shape, choice, choose, kept, byLink } = given;
  // The two must differ, because the cover calls each by their mask.
  const wear = (mask: Mask): void => choose({ mask, ...(mask === choice.friendsMask && { friendsMask: choice.mask }) });
  const duels = [kept && keptDuel(given, kept), ...(byLink?.duels ?? [])];
  const masks = maskPicker(shape, 'Your mask', choice.mask, wear);
  const onPress = (): void => choose({ isFriendPicking: true });
  const ways = [button(shape, { label: 'Play on One Device', tone: 'primary', onPress }), ...(byLink?.ways ?? [])];
  const part = (flex: number, children: readonly Child[]): Widget => column({ flex, gap: SPACE.m }, children);
  return list(
    `${TITLE} contents`,
    shape.form === 'tall'
      ? [...duels, ...terms(given), masks, column({ gap: SPACE.s }, ways)]
      : [...duels, row({ gap: SPACE.xl }, [part(3, [...terms(given), masks]), part(2, ways)])],
  );
}

function secondPage({ shape, choice, choose, kept, begin }: FriendPage): Widget {
  const wear = (friendsMask: Mask): void =>
    choose({ friendsMask, ...(friendsMask === choice.mask && { mask: choice.friendsMask }) });
  const note = `You are ${MASK_NAMES[choice.mask]}. Keep the screen to yourself on your turn, and pass it when it says so.`;
  return list('One device contents', [
    maskPicker(shape, 'Your friend’s mask', choice.friendsMask, wear),
    text(`${note}${kept ? ' This replaces the last duel on this device.' : ''}`, TYPE.detail),
    button(shape, { label: 'Begin', tone: 'primary', needsFreshPress: true, onPress: begin }),
  ]);
}

export function friendPage(given: FriendPage): OpenPage {
  const { shape, choice, choose, close } = given;
  if (choice.isFriendPicking) {
    const back = (): void => choose({ isFriendPicking: false });
    const way = { label: 'Back', icon: BACK_ICON, onPress: back };
    return { dialog: page(shape, 'On One Device', way, secondPage(given), 440), onDismiss: back };
  }
  const width = shape.form === 'tall' ? 440 : 780;
  return { dialog: page(shape, TITLE, { label: 'Close', onPress: close }, firstPage(given), width), onDismiss: close };
}
