import { type Costs, type Exhibit, PHONE_BUDGET } from '../../stage/rooms/exhibit.ts';
import { SHIPPED_ROOMS } from '../../stage/rooms/shipped.ts';
import { type ButtonOptions, button, choices, list, page, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, row, type Screen, text, type Widget } from '../../ui/widget.ts';
import type { OnShow } from './gallery.ts';

const COST_NAMES: Record<keyof Costs, string> = {
  triangles: 'Triangles',
  drawCalls: 'Draw calls',
  textureMegabytes: 'Texture memory',
};

export interface PageContext {
  readonly onShow: OnShow;
  /** Why the last file could not be used. */
  readonly problem?: string;
  /** Laid out two to a row. */
  readonly actions: readonly ButtonOptions[];
  chooseRoom(id: string): void;
  back(): void;
}

function costLine(cost: keyof Costs, used: number): Widget {
  const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });
  const isOver = used > PHONE_BUDGET[cost];
  const unit = cost === 'textureMegabytes' ? ' MB' : '';
  const words = `${COST_NAMES[cost]}: ${figure(used)} of ${figure(PHONE_BUDGET[cost])}${unit}${isOver ? ', over budget' : ''}`;
  return text(words, { ...TYPE.body, size: 14.5, color: isOver ? COLOR.red : COLOR.green });
}

function report({ title, byline, found, assumed, costs }: Exhibit): Child[] {
  return [
    section(title, ...(byline ? [byline] : [])),
    section('Phone budget', ...(Object.keys(COST_NAMES) as (keyof Costs)[]).map((cost) => costLine(cost, costs[cost]))),
    found.length > 0 && section('Found', ...found),
    assumed.length > 0 && section('Assumed', ...assumed),
  ];
}

export function problemLine(problem: string | undefined): Child {
  return !!problem && text(problem, { ...TYPE.body, color: COLOR.red }, { key: problem, semantics: { role: 'alert' } });
}

export function showcasePage(shape: Shape, context: PageContext): Pick<Screen, 'dialog' | 'onDismiss'> {
  const { onShow, problem, actions, chooseRoom, back } = context;
  const rooms = SHIPPED_ROOMS.map(({ id, label }) => ({ value: id, label }));
  const buttons = actions.map((action) => button(shape, action, { flex: 1 }));
  const content = list('Showcase contents', [
    choices(shape, 'Room', rooms, onShow.room.name, chooseRoom),
    ...buttons.flatMap((_, index) => (index % 2 ? [] : row({ gap: SPACE.s }, buttons.slice(index, index + 2)))),
    onShow.isLoading && text('Loading the room…', TYPE.detail),
    problemLine(problem),
    ...report(onShow.room),
  ]);
  return {
    dialog: page(shape, 'Showcase', { label: 'Back', hotkey: 'M', onPress: back }, content, 440),
    onDismiss: back,
  };
}
