import { CLOSE_ICON, FLOURISH, glyph, HEART, outline } from './art.ts';
import type { Shape } from './shape.ts';
import { COLOR, fade, glassOf, RADIUS, SKIN, SPACE, TYPE, washOf } from './theme.ts';
import {
  type Child,
  type Control,
  column,
  picture,
  row,
  type Skin,
  type TextStyle,
  text,
  type Widget,
} from './widget.ts';

const TONES = {
  primary: { skin: SKIN.primary, ink: COLOR.onGold, accent: COLOR.gold },
  danger: { skin: SKIN.danger, ink: '#ffffff', accent: COLOR.red },
  plain: { skin: SKIN.plain, ink: COLOR.ink, accent: COLOR.muted },
} as const;

export interface ButtonOptions extends Control {
  readonly tone?: keyof typeof TONES;
  /** Drawn in place of the label. */
  readonly icon?: string;
}

export const centred = (style: TextStyle): TextStyle => ({ ...style, align: 'center' });

export function keyCap(hotkey: string, color: string, props: Widget = {}): Widget {
  const skin: Skin = { fill: ['#0000', '#0000'], edge: [fade(color, 0.5), fade(color, 0.5)], radius: SPACE.xs };
  return column({ skin, minWidth: 17, padding: [1, 3], semantics: { role: 'none' }, ...props }, [
    text(hotkey, centred({ ...TYPE.small, color })),
  ]);
}

export function button(shape: Shape, { tone = 'plain', icon, ...control }: ButtonOptions, props: Widget = {}): Widget {
  const { skin, ink, accent } = TONES[tone];
  const color = control.disabled ? fade(accent, 0.62) : ink;
  const resting: Skin = { ...SKIN.glass, edge: [fade(accent, 0.4), fade(accent, 0.2)], radius: RADIUS.control };
  const roomy = shape.form === 'wide';
  const { touch } = shape;
  return row(
    {
      key: control.label,
      control,
      skin: control.disabled ? resting : skin,
      minWidth: touch,
      minHeight: touch,
      padding: [SPACE.xs, icon ? 0 : roomy ? SPACE.l : SPACE.s],
      gap: SPACE.m,
      align: 'center',
      justify: 'center',
      ...props,
    },
    [
      icon
        ? picture(glyph(icon, color), 20)
        : text(control.label, centred({ ...TYPE.label, size: roomy ? 15 : 13, color }), { shrink: 1 }),
      roomy && shape.showsKeys && !icon && !!control.hotkey && keyCap(control.hotkey, control.disabled ? accent : ink),
    ],
  );
}

export function pill(label: string, accent: string = COLOR.muted, icon?: string, props: Widget = {}): Widget {
  const color = accent === COLOR.muted ? COLOR.ink : accent;
  return row({ skin: washOf(accent, RADIUS.round), padding: [2, 8], gap: SPACE.xs, align: 'center', ...props }, [
    !!icon && picture(glyph(icon, color), 13),
    text(label, { ...TYPE.small, color }),
  ]);
}

/** Full hearts are filled and lost ones hollow. Each full one breaks as it goes, unless they are `still`. */
export function hearts(health: number, most: number, size: number, still = false): Widget {
  const heart = (index: number): Widget =>
    column({ art: outline(HEART, COLOR.faint), width: size, height: size }, [
      index < health &&
        picture(glyph(HEART, '#ff8b8f', '#c9142f'), size + 2, size + 2, {
          key: `heart ${index}`,
          pin: { top: -1, left: -1 },
          motion: still ? undefined : { enter: 'pop', exit: 'break', delay: index * 70 },
        }),
    ]);
  return row(
    { gap: size / 5, semantics: { role: 'img', label: `${health} of ${most} health` } },
    Array.from({ length: most }, (_, index) => heart(index)),
  );
}

export interface Choice<T> {
  readonly value: T;
  readonly label: string;
}

export const ON_OFF = [
  { value: true, label: 'On' },
  { value: false, label: 'Off' },
];

/** A row of options, of which the chosen one is filled. `note` explains them. */
export function choices<T>(
  shape: Shape,
  name: string,
  options: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
  note?: string,
): Widget {
  const option = ({ value, label }: Choice<T>): Widget =>
    button(
      shape,
      { label, tone: value === chosen ? 'primary' : 'plain', pressed: value === chosen, onPress: () => choose(value) },
      { grow: 1 },
    );
  return column({ key: name, gap: SPACE.s, semantics: { role: 'group', label: name } }, [
    text(name, TYPE.body),
    row({ gap: SPACE.s, wrap: true }, options.map(option)),
    !!note && text(note, TYPE.detail),
  ]);
}

/** Scrolls by touch, wheel and keys once its children outgrow the room it is given. */
export function list(label: string, children: readonly Child[], props: Widget = {}): Widget {
  return column(
    {
      key: label,
      scroll: 'top',
      shrink: 1,
      gap: SPACE.m,
      padding: [SPACE.xs, SPACE.m],
      semantics: { label },
      ...props,
    },
    children,
  );
}

export function flourish(width = 180): Widget {
  return picture(FLOURISH, width, 7, { alignSelf: 'center' });
}

/** A centred glass panel, for `Screen.dialog`. */
export function dialog(shape: Shape, label: string, children: readonly Child[], width = 420): Widget {
  const margin = shape.form === 'wide' ? SPACE.xl : SPACE.m;
  return column({ align: 'center', justify: 'center', padding: margin }, [
    column(
      {
        key: label,
        skin: SKIN.dialog,
        width: Math.min(width, shape.width - 2 * margin),
        shrink: 1,
        padding: shape.form === 'wide' ? SPACE.l : SPACE.m,
        gap: SPACE.m,
        motion: { enter: 'rise' },
        semantics: { role: 'dialog', label },
      },
      children,
    ),
  ]);
}

/** A dialog with a heading, a way out, and content that scrolls. `link` stands beside the way out. */
export function page(
  shape: Shape,
  title: string,
  close: ButtonOptions,
  content: Widget,
  width?: number,
  link?: Child,
): Widget {
  const header = row({ align: 'center', padding: [0, SPACE.m], gap: SPACE.m }, [
    text(title, { ...TYPE.title, size: 20, spacing: 1 }, { semantics: { role: 'heading' }, shrink: 1, grow: 1 }),
    link,
    button(shape, { icon: CLOSE_ICON, ...close }),
  ]);
  return dialog(shape, title, [header, content], width);
}

/** A line of advice for a newcomer. It takes no tap, so it never stands in the way of play. */
export function hint(advice: string): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.5), radius: RADIUS.control };
  return column(
    { key: advice, skin, padding: [SPACE.xs, SPACE.m], motion: { enter: 'rise', exit: 'fade', delay: 250 } },
    [text(advice, centred({ ...TYPE.small, size: 12.5, color: COLOR.ink }))],
  );
}

/** A heading and its paragraphs, for a page of reading. */
export function section(heading: string, ...paragraphs: readonly (string | Widget)[]): Widget {
  return column({ gap: SPACE.s }, [
    text(heading, { ...TYPE.label, size: 15, color: COLOR.gold }, { semantics: { role: 'heading' } }),
    ...paragraphs.map((paragraph) =>
      typeof paragraph === 'string' ? text(paragraph, { ...TYPE.body, size: 14.5 }) : paragraph,
    ),
  ]);
}

export function buttonRow(shape: Shape, ...options: readonly ButtonOptions[]): Widget {
  // The smallest phones have no room for three equal shares.
  const wrap = options.length > 2 && shape.width < 370;
  return row(
    { gap: SPACE.s, wrap },
    options.map((each) => button(shape, each, wrap ? { grow: 1 } : { flex: 1 })),
  );
}
