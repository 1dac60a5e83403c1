import { glyph, illustration } from './art.ts';
import { centred, hearts, pill } from './kit.ts';
import { panelScaleOf, type Shape } from './shape.ts';
import { lineHeightOf } from './text.ts';
import { COLOR, glassOf, SKIN, SPACE, TYPE } from './theme.ts';
import { type Art, type Child, column, picture, row, text, type Widget } from './widget.ts';

/** What a duel's card looks like. */
export interface Face {
  readonly name: string;
  readonly icon: string;
  /** The colour of its picture. */
  readonly hue: string;
}

export const artOf = ({ icon, hue }: Face): Art => illustration(icon, hue);

/** A card that has been played, turned up beside the table. Its picture gives way where there is no room. */
export function playedCard(key: string, face: Face, large: boolean): Widget {
  return column(
    {
      key,
      skin: glassOf(face.hue, 0.6),
      padding: SPACE.s,
      gap: SPACE.xs,
      width: large ? 116 : 76,
      shrink: 1,
      align: 'center',
      motion: { enter: 'deal', exit: 'fade' },
    },
    [
      picture(artOf(face), large ? 104 : 64, large ? 116 : 60, { shrink: 1 }),
      text(face.name, centred({ ...TYPE.label, size: large ? 14 : 12 })),
    ],
  );
}

/** A card with its small print, for reading. */
export function smallPrint(face: Face, words: string): Widget {
  return row({ gap: SPACE.m, align: 'center' }, [
    picture(artOf(face), 54, 68),
    column({ shrink: 1, gap: 2 }, [text(face.name, TYPE.label), text(words, TYPE.detail)]),
  ]);
}

// Panels for any table where two sides face each other. Their heights never depend on what they say, so that the
// table behind them does not jump from one turn to the next.

export interface Badge {
  readonly label: string;
  readonly icon: string;
  readonly accent: string;
}

export interface Duellist {
  readonly name: string;
  readonly accent: string;
  readonly health: number;
  readonly maxHealth: number;
  /** A line about it, or a table's own meters. */
  readonly status: string | Widget;
  readonly badges: readonly Badge[];
  readonly onTurn: boolean;
  /** Which side of the screen the panel is on. */
  readonly edge: 'left' | 'right';
}

/** Any more have a line of their own. */
const HEARTS_BESIDE_NAME = 4;

export function duellistPanel(shape: Shape, duellist: Duellist): Widget {
  const { form, tight, width } = shape;
  const { name, accent, health, maxHealth, status, badges, onTurn, edge } = duellist;
  const roomy = form === 'wide' && !tight;
  const isNarrow = form === 'flat' && width < 640;
  const style = { ...(roomy ? TYPE.detail : TYPE.small), align: edge, color: onTurn ? COLOR.ink : COLOR.muted };
  const spacing = { align: 'center', gap: roomy ? SPACE.m : SPACE.s } as const;
  const line = (children: Child[]): Widget =>
    edge === 'left' ? row(spacing, children) : row({ ...spacing, justify: 'end' }, children.toReversed());
  const title = text(name, roomy ? { ...TYPE.heading, size: 21 } : TYPE.label, { semantics: { role: 'heading' } });
  const badge = ({ label, icon, accent: color }: Badge): Widget =>
    roomy
      ? pill(label, color, icon)
      : picture(glyph(icon, color), badges.length > 1 ? 15 : 22, undefined, { semantics: { role: 'img', label } });
  return column(
    {
      key: name,
      flex: 1,
      skin: onTurn ? glassOf(accent, 0.45) : SKIN.glass,
      padding: roomy ? [SPACE.m, SPACE.l] : [SPACE.xs, isNarrow ? SPACE.xs : SPACE.m],
      gap: roomy ? SPACE.s : 0,
      justify: 'center',
      semantics: { role: 'group', label: name },
    },
    [
      ...(maxHealth > HEARTS_BESIDE_NAME
        ? [line([title]), line([hearts(health, maxHealth, roomy ? 20 : 13)])]
        : [
            line([
              title,
              hearts(health, maxHealth, roomy ? 22 : isNarrow && maxHealth === HEARTS_BESIDE_NAME ? 12 : 16),
            ]),
          ]),
      line([
        typeof status === 'string'
          ? text(status, style, { flex: 1, minHeight: lineHeightOf(style) * (roomy ? 1.25 : 2) * panelScaleOf(shape) })
          : status,
        badges.length > 0 && (roomy ? row : column)({ gap: roomy ? SPACE.xs : 0 }, badges.map(badge)),
      ]),
    ],
  );
}

/** Shows the latest line, and gives the mirror every line. `footnote` goes under it, where it hides none of the table. */
export function logPanel(shape: Shape, lines: readonly string[], footnote?: string, props: Widget = {}): Widget {
  const { form, tight } = shape;
  const roomy = form === 'wide' && !tight;
  const style = centred(roomy ? TYPE.body : { ...TYPE.body, size: tight ? 12.5 : 13.5 });
  const small = centred({ ...(roomy ? TYPE.detail : TYPE.small), color: COLOR.gold });
  return column(
    {
      key: 'log',
      skin: SKIN.glass,
      padding: [0, SPACE.s],
      minHeight: (lineHeightOf(style) + lineHeightOf(small) + (tight ? 3 : SPACE.s)) * panelScaleOf(shape),
      justify: 'center',
      ...props,
    },
    [
      text(lines.at(-1) ?? '', style, { semantics: { role: 'log', label: 'Match log', lines } }),
      !!footnote && text(footnote, small),
    ],
  );
}
