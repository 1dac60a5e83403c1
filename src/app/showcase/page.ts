import { type BudgetLine, budgetOf } from '../../rooms/budget.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';
import { type ButtonOptions, buttonRow, choices, list, page, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../ui/theme.ts';
import { type Child, column, type OpenPage, row, text, type Widget } from '../../ui/widget.ts';
import type { NewsItem } from './news.ts';

const METER_HEIGHT = 6;

export interface ShowcasePageOptions {
  readonly room: LoadedRoom;
  readonly rooms: Pick<RoomChoice, 'options' | 'shownId'>;
  readonly news?: NewsItem;
  /** For anyone. */
  readonly toSee: readonly ButtonOptions[];
  /** For a designer, in the order of their use. */
  readonly toMake: readonly ButtonOptions[];
  chooseRoom(id: string): void;
  back(): void;
}

export function newsLine(news: NewsItem | undefined): Child {
  const color = news?.isProblem ? COLOR.red : COLOR.gold;
  return (
    news &&
    column({ key: news.text, skin: washOf(color), padding: [SPACE.s, SPACE.m] }, [
      text(news.text, { ...TYPE.detail, color: COLOR.ink }, { semantics: { role: 'alert' } }),
    ])
  );
}

function costMeter({ words, share }: BudgetLine): Widget {
  const color = share > 1 ? COLOR.red : COLOR.green;
  const radius = METER_HEIGHT / 2;
  return column({ gap: SPACE.xs }, [
    text(words, { ...TYPE.detail, color: share > 1 ? color : COLOR.ink }),
    row({ skin: washOf(COLOR.muted, radius), height: METER_HEIGHT }, [
      share > 0 && column({ skin: { fill: [color, color], edge: [color, color], radius }, flex: share }),
      share < 1 && column({ flex: 1 - share }),
    ]),
  ]);
}

function report({ title, byline, credits, problem, found, assumed, costs }: LoadedRoom): Child[] {
  return [
    section(title, ...(byline ? [byline] : []), ...found),
    !!problem && section('Settings', problem),
    credits && section('Credits', ...credits),
    assumed.length > 0 && section('Assumed', ...assumed),
    section('Phone budget', ...budgetOf(costs).map(costMeter)),
  ];
}

export function showcasePage(
  shape: Shape,
  { room, rooms, news, toSee, toMake, chooseRoom, back }: ShowcasePageOptions,
): OpenPage {
  const advice = text('Open or drop any .glb, adjust it in the editor, and take it away as a site.', TYPE.detail);
  const content = column({ shrink: 1, gap: SPACE.s }, [
    list('Showcase contents', [
      choices(shape, 'Room', rooms.options(), rooms.shownId(), chooseRoom),
      buttonRow(shape, ...toSee),
      section('Make your own', advice, buttonRow(shape, ...toMake)),
      ...report(room),
    ]),
    // Outside the list, so that it is never scrolled out of sight.
    newsLine(news),
  ]);
  return {
    dialog: page(shape, 'Showcase', { label: 'Back', hotkey: 'M', onPress: back }, content, 560),
    onDismiss: back,
  };
}
