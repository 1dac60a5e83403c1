// What is said, a caption at a time. The place that has been reached is the screen's selection, and not a move.
import { MOST } from '../../../levels/format.ts';
import type { LevelGame, Line } from '../../../levels/types.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { centred } from '../../../ui/kit.ts';
import { speechBubble } from '../../../ui/speech-bubble.ts';
import type { Selection } from '../../../ui/table-view.ts';
import { TYPE } from '../../../ui/theme.ts';
import { type Child, type Control, row, text, type Widget } from '../../../ui/widget.ts';
import type { HallUi } from './hall-ui.ts';

/** In table units, and then the table's scale. */
const [REACH, CLEAR_OF_EDGES] = [0.38, 280];
const NAME_INK = '#7a4a10';

export interface Speech {
  /** None while the hall dwells on a moment, or once the last words have been read. */
  readonly line?: Line;
  readonly index: number;
  readonly count: number;
}

/** Between matches, one speaker's short lines share a caption, which saves a tap. */
function captionsOf({ view: { lines, phase } }: ViewState<LevelGame>): readonly Line[] {
  if (phase === 'opening' || phase === 'ending') return lines;
  const captions: Line[] = [];
  for (const line of lines) {
    const last = captions.at(-1);
    const says = `${last?.says} ${line.says}`;
    if (last?.who.id === line.who.id && says.length <= MOST.letters) captions.splice(-1, 1, { ...line, says });
    else captions.push(line);
  }
  return captions;
}

export function isPausing({ tags }: ViewState<LevelGame>): boolean {
  return tags.some((tag) => tag !== 'awaitingMove' && tag !== 'over');
}

export function speechIn(viewState: ViewState<LevelGame>, selection: Selection): Speech {
  const [captions, index] = [captionsOf(viewState), Number(selection.line ?? 0)];
  return { line: isPausing(viewState) ? undefined : captions[index], index, count: captions.length };
}

export function turnTo({ ui }: HallUi, index: number): void {
  ui.select({ ...ui.selection, line: `${index}` });
}

/** It stands in for the phase's own choice until the last caption, so that no rule goes by unread. */
export function nextLine(hall: HallUi, { index }: Speech): Control & { readonly tone: 'primary' } {
  return { label: 'Next', tone: 'primary', hotkey: 'C', move: true, onPress: () => turnTo(hall, index + 1) };
}

export function caption({ plan, view }: HallUi, { line, index, count }: Speech): Child {
  if (!line) return false;
  const { isStacked, isRoomy, panelWidth, textSize } = plan;
  // Beside the table it reaches in towards the head, unless a long one might then lie on an edge.
  const reach = isStacked || (view.edges.length > 0 && plan.scale < CLEAR_OF_EDGES) ? 0 : plan.scale * REACH;
  const width = isStacked ? Math.min(panelWidth, 480) : panelWidth + (isRoomy ? 0 : reach);
  const tail = isStacked ? ({ edge: 'bottom', towards: width / 2 } as const) : ({ edge: 'left', towards: 40 } as const);
  const setting = { words: line.says, textSize: textSize + (isStacked || isRoomy ? 2 : 0.5), tail };
  const bubble = speechBubble(line.who.name, setting, { key: line.says, width });
  const name = `${line.who.name}${count > 1 ? `  ·  ${index + 1}/${count}` : ''}`;
  const style = centred({ ...TYPE.label, size: isRoomy ? 14 : 12, color: NAME_INK });
  const children = [text(name, style, { semantics: { role: 'none' } }), ...(bubble.children ?? [])];
  const place: Widget = isStacked ? { justify: 'center' } : { width: panelWidth + reach, alignSelf: 'end' };
  return row(place, [{ ...bubble, children }]);
}
