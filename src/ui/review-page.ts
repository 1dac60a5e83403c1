import { type ButtonOptions, button, centred, list, page, pill } from './kit.ts';
import type { Shape } from './shape.ts';
import { STEP_ICONS } from './step-icons.ts';
import type { Selection } from './table-view.ts';
import { COLOR, SPACE, TYPE, washOf } from './theme.ts';
import { type Art, type Child, column, type OpenPage, row, text, type Widget } from './widget.ts';

// The page on which a duel is reviewed, one turn at a time.

interface ReviewUi {
  readonly shape: Shape;
  select(selection: Selection): void;
}

/** What a decision is called, and its colour on the page and on the graph. */
export interface Mark {
  readonly name: string;
  readonly color: string;
}

export interface ReviewedTurn {
  readonly index: number;
  readonly turnCount: number;
  readonly graph: Art;
  /** What the graph shows, for those who cannot see it. */
  readonly graphLabel: string;
  /** Of the whole match. */
  readonly summary: string;
  readonly heading: string;
  /** A few words beside the heading. */
  readonly standing: string;
  readonly details: readonly Child[];
  /** It stands between the buttons that step through the turns. */
  readonly action?: ButtonOptions;
}

export function decisionPanel(move: string, { name, color }: Mark, lines: readonly Child[]): Widget {
  return column({ skin: washOf(color), padding: [SPACE.s, SPACE.m], gap: 2 }, [
    row({ align: 'center', justify: 'between', gap: SPACE.xs }, [
      text(move, TYPE.label, { shrink: 1 }),
      pill(name, color),
    ]),
    ...lines,
  ]);
}

export const selectionOfTurn = (index: number): Selection => ({ page: 'review', turn: `${index}` });

function controls({ shape, select }: ReviewUi, { index, turnCount, action }: ReviewedTurn): Widget {
  const step = (label: string, hotkey: string, icon: string, to: number, atEnd: string): Widget => {
    const disabled = to >= 0 && to < turnCount ? undefined : atEnd;
    return button(shape, { label, hotkey, icon, disabled, onPress: () => select(selectionOfTurn(to)) }, { flex: 1 });
  };
  return row({ gap: SPACE.s, padding: [0, SPACE.m] }, [
    step('Previous Turn', 'B', STEP_ICONS.back, index - 1, 'This is the first turn.'),
    action && button(shape, action, { flex: 3 }),
    step('Next Turn', 'F', STEP_ICONS.next, index + 1, 'This is the last turn.'),
  ]);
}

export function turnLayout(ui: ReviewUi, turn: ReviewedTurn): Widget {
  const { form, tight, height } = ui.shape;
  const overview = (size: Widget): Widget[] => [
    column({ art: turn.graph, semantics: { role: 'img', label: turn.graphLabel }, ...size }),
    text(turn.summary, centred(TYPE.small)),
  ];
  const heading = row({ align: 'center', justify: 'between' }, [
    text(turn.heading, { ...TYPE.label, color: COLOR.gold }, { semantics: { role: 'alert' }, shrink: 1 }),
    pill(turn.standing),
  ]);
  const detail = list('This turn', [heading, ...turn.details], { flex: 1, gap: SPACE.s });
  const buttons = controls(ui, turn);
  // Its height is fixed, so that the buttons stay under the finger from turn to turn.
  const box = { height: Math.min(form === 'flat' ? 300 : 600, height), shrink: 1, gap: SPACE.s };
  if (form === 'flat')
    return row(box, [column({ flex: 1, gap: SPACE.s }, [...overview({ flex: 1 }), buttons]), detail]);
  return column(box, [...overview({ height: tight ? 92 : 150 }), detail, buttons]);
}

export function reviewPage({ shape, select }: ReviewUi, content: Widget): OpenPage {
  const onDismiss = (): void => select({});
  const close = { label: 'Close', hotkey: 'R', onPress: onDismiss };
  return { dialog: page(shape, 'Match Review', close, content, shape.form === 'flat' ? 780 : 560), onDismiss };
}
