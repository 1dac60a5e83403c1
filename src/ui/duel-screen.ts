import type { GameTypes } from '../play/rules.ts';
import { button } from './kit.ts';
import { lobbySign } from './lobby-button.ts';
import type { Shape } from './shape.ts';
import type { TableUi } from './table-view.ts';
import { glassOf, RADIUS, SKIN, SPACE, TYPE } from './theme.ts';
import { type Child, column, row, text, type Widget } from './widget.ts';

// The layout of a duel's screen, and what floats over its table.

/** Between one panel and the next. */
export function gapFor({ form, tight }: Shape): number {
  return form === 'wide' ? SPACE.m : tight || form === 'flat' ? SPACE.xs + 1 : SPACE.s + 1;
}

/** Panels from top to bottom, kept to a width that the eye can take in. */
export function duelScreen(shape: Shape, panels: readonly Child[]): Widget {
  const gap = gapFor(shape);
  return row({ justify: 'center', padding: shape.form === 'wide' ? SPACE.l : gap + 1 }, [
    column({ flex: 1, maxWidth: 1100, gap }, panels),
  ]);
}

/** The size of a button in the bottom row. On a phone `share` is its part of the width. */
export function actionSize({ form, tight }: Shape, share: number): Widget {
  if (form === 'wide') return { width: tight ? 180 : 200, shrink: 1 };
  // On a phone one label would fit on a line and its neighbour not, so all of two words are made to take two.
  return { flex: share, padding: [SPACE.xs, form === 'tall' && !tight ? SPACE.l : SPACE.xs] };
}

/** The bottom row: a table's own buttons, then New Match, the lobby where there is room, and the menu. */
export function actionRow<G extends GameTypes>(ui: TableUi<G>, own: readonly Widget[]): Widget {
  const { shape, newMatch, menuButton, aside } = ui;
  const size = shape.form === 'wide' ? {} : actionSize(shape, 3);
  return row({ key: 'actions', gap: gapFor(shape), justify: 'center' }, [
    ...(aside?.actions(own) ?? [
      ...own,
      button(shape, { label: 'New Match', hotkey: 'N', needsFreshPress: true, onPress: () => newMatch() }, size),
      shape.form !== 'tall' && lobbySign(ui),
    ]),
    menuButton,
  ]);
}

export function playAgainRow<G extends GameTypes>(
  { shape, newMatch, menuButton, aside }: TableUi<G>,
  between: readonly Child[] = [],
  tone: 'primary' | 'plain' = 'primary',
): Widget {
  const playAgain = button(
    shape,
    { label: 'Play Again', tone, hotkey: 'N', needsFreshPress: true, onPress: () => newMatch() },
    { flex: 1.4 },
  );
  return row({ gap: SPACE.s }, [...(aside?.ending ?? [playAgain]), ...between, menuButton]);
}

/** For the end of a match. A retry is only part of one, and has no link. */
export function shareButton<G extends GameTypes>({ shape, match, aside, select }: TableUi<G>): Child {
  const onPress = (): void => select({ page: 'share' });
  const hasLink = !!match && !aside?.isRetry && !aside?.isLevel;
  return hasLink && button(shape, { label: 'Share', hotkey: 'S', onPress }, { flex: 1 });
}

/** From this height, a notice has room between the game and the player's hand. */
const HIGH_FRAME = { wide: 720, tall: 840, flat: Number.POSITIVE_INFINITY };

export interface TableArea {
  /** All that the table shows, for those who cannot see it. */
  readonly description: string;
  /** Each pins itself, within what the notices leave. */
  readonly floating: readonly Child[];
  /** Pinned to the whole table area, so that it lines up with the table. */
  readonly overlay?: Child;
  readonly callout?: Child;
  /** On an upright phone, whose bottom row is full, the way to the lobby may stand in its corner. */
  readonly hasLobbySign?: boolean;
}

/** The gap in the HUD where the table shows, and what floats at its edges. */
export function tableArea<G extends GameTypes>(ui: TableUi<G>, area: TableArea): Widget {
  const { shape, notices, caption, aside } = ui;
  const { description, floating, overlay } = area;
  const messages = [...notices, caption].filter((each) => !!each);
  // In a low table area, notices go at the top, where they cover only the opponent's head.
  const isHigh = shape.height >= HIGH_FRAME[shape.form];
  const whole = { top: 0, right: 0, bottom: 0, left: 0 };
  return column({ key: 'table', flex: 1, isTableArea: true }, [
    column({ flex: 1, semantics: { role: 'img', label: description } }),
    overlay,
    column({ pin: whole, gap: SPACE.xs }, [
      !isHigh && messages.length > 0 && column({ align: 'center', gap: SPACE.xs }, messages),
      column({ flex: 1 }, floating),
      column({ align: 'center', gap: SPACE.s }, [area.callout, ...(isHigh ? messages : [])]),
    ]),
    shape.form === 'tall' &&
      area.hasLobbySign &&
      !aside &&
      !(isHigh && messages.length > 0) &&
      lobbySign(ui, { pin: { right: 0, bottom: 0 } }),
  ]);
}

/** One word in large type. The log says the same in full, so the mirror leaves it out. */
export function callout({ form }: Shape, word: string, color: string, delay = 0): Widget {
  const skin = { ...glassOf(color, 0.8), fill: SKIN.dialog.fill, radius: RADIUS.round };
  return column(
    {
      key: word,
      skin,
      padding: [2, SPACE.xl],
      motion: { enter: 'pop', exit: 'fade', delay },
      semantics: { role: 'none' },
    },
    [text(word, { ...TYPE.banner, size: form === 'wide' ? 28 : 20, color })],
  );
}
