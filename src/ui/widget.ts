import type { Pane } from '../stage/glass.ts';

/** A screen is a tree of these, made anew whenever the game changes. It holds no coordinates. */
export interface Widget extends Layout {
  /** Identity among the descendants of the nearest keyed ancestor. Focus, motion and scrolling follow it. */
  readonly key?: string;
  readonly children?: readonly Widget[];
  readonly skin?: Skin;
  readonly text?: string;
  readonly style?: TextStyle;
  readonly art?: Art;
  /** Of this widget and all within it. */
  readonly opacity?: number;
  /** Gives it a texture of its own, so that it can move by itself. Not for use inside a scrolling list. */
  readonly motion?: Motion;
  readonly control?: Control;
  /** Text in a real `<input>` that lies over the widget's skin. Without `onInput` it can only be selected and copied. */
  readonly field?: { readonly label: string; readonly value: string; onInput?(text: string): void; onEnter?(): void };
  readonly semantics?: Semantics;
  /** Scrolls its children when they do not fit, starting at this end. */
  readonly scroll?: 'top' | 'bottom';
  /** The gap in the HUD that the camera frames the table in. */
  readonly isTableArea?: boolean;
  /** For a dialog that stands beside the table: what is behind it is not dimmed. */
  readonly leavesTableLit?: boolean;
}

/** Flexbox, in CSS pixels before the HUD's zoom. */
export interface Layout {
  readonly direction?: 'row' | 'column';
  readonly gap?: number;
  /** One length, or the vertical and then the horizontal. */
  readonly padding?: number | readonly [number, number];
  readonly align?: 'start' | 'center' | 'end' | 'stretch';
  readonly alignSelf?: 'start' | 'center' | 'end' | 'stretch';
  readonly justify?: 'start' | 'center' | 'end' | 'between';
  /** For rows alone. */
  readonly wrap?: boolean;
  /** Its share of the parent's length, whatever its content. */
  readonly flex?: number;
  /** Its share of what is left once all content has its room. */
  readonly grow?: number;
  readonly shrink?: number;
  readonly width?: number | `${number}%`;
  readonly height?: number | `${number}%`;
  readonly minWidth?: number;
  readonly minHeight?: number;
  readonly maxWidth?: number;
  readonly maxHeight?: number | `${number}%`;
  /** Takes it out of the flow, at these distances from its parent's edges. */
  readonly pin?: { readonly [Edge in 'top' | 'right' | 'bottom' | 'left']?: number | `${number}%` };
}

export interface Skin {
  /** Both run from top to bottom. */
  readonly fill: readonly [string, string];
  readonly edge?: readonly [string, string];
  readonly radius: number;
  /** This also makes it glass, whose fill must be at least a quarter opaque. */
  readonly shadow?: boolean;
}

export interface TextStyle {
  readonly face: 'display' | 'plain';
  readonly size: number;
  readonly color: string;
  readonly spacing?: number;
  readonly align?: 'left' | 'center' | 'right';
}

export interface Art {
  /** Equal for pictures that look the same: it decides when to repaint. */
  readonly id: string;
  paint(canvas: CanvasRenderingContext2D, width: number, height: number): void;
}

export interface Motion {
  readonly enter?: 'deal' | 'flip' | 'rise' | 'pop' | 'thump';
  readonly exit?: 'fade' | 'break';
  readonly delay?: number;
  /** It fades from sight and keeps its place, until this is taken off again. */
  readonly isAway?: boolean;
  /** Moves it in each frame, without a new layout. Its hit area and its mirror stay behind. */
  readonly follow?: (pane: Pane) => Pane;
}

export interface Control {
  /** Its accessible name, which starts with its visible text. */
  readonly label: string;
  readonly onPress: () => void;
  /** Why it cannot be used now. Giving a reason is what disables it. */
  readonly disabled?: string;
  /** Whether it moves the game on. */
  readonly move?: boolean;
  /** It gives something up, so a press that was meant for what was in its place a moment ago must not reach it. */
  readonly needsFreshPress?: boolean;
  /** A digit or a capital, as `hotkeyOf` gives them. */
  readonly hotkey?: string;
  readonly pressed?: boolean;
  /** What hover, focus or a long press shows. */
  readonly tooltip?: Widget;
}

export interface Semantics {
  readonly role?: 'heading' | 'title' | 'log' | 'alert' | 'img' | 'group' | 'list' | 'listitem' | 'dialog' | 'none';
  /** A title with a label is only spoken. */
  readonly label?: string;
  /** Given to the page mirror, one child each, in place of what is drawn. */
  readonly lines?: readonly string[];
}

export interface Screen {
  readonly base: Widget;
  /** Covers the base, whose controls are then out of reach. */
  readonly dialog?: Widget;
  /** What Escape, or a tap outside the dialog, does. */
  readonly onDismiss?: () => void;
  /** What the browser's Back does, on a screen that has no dialog to dismiss. */
  readonly onBack?: () => void;
}

export type Child = Widget | false | null | undefined;

export function column(props: Widget, children: readonly Child[] = []): Widget {
  return { ...props, children: children.filter((child) => !!child) };
}

export function row(props: Widget, children: readonly Child[] = []): Widget {
  return column({ direction: 'row', ...props }, children);
}

export function text(content: string, style: TextStyle, props: Widget = {}): Widget {
  return { text: content, style, ...props };
}

export function picture(art: Art, width: number, height: number = width, props: Widget = {}): Widget {
  return { art, width, height, ...props };
}

/** Every piece of text within a widget, in reading order. */
export function wordsOf(widget: Widget): string {
  if (widget.semantics?.role === 'none') return '';
  return widget.text ?? (widget.children ?? []).map(wordsOf).filter(Boolean).join(' ');
}

/** A page that lies over a screen, and can be closed. */
export type OpenPage = Pick<Screen, 'dialog' | 'onDismiss'>;
