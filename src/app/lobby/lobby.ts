import { times } from '../../play/lists.ts';
import { BUILT_IN_SCENARIOS, type BuiltInScenario } from '../../scenarios/built-in.ts';
import { LISTINGS, listingOf, type TableListing } from '../../tables/browser.ts';
import { glyph, outline } from '../../ui/art.ts';
import { centred, list, page } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { column, type OpenPage, picture, row, text, type Widget } from '../../ui/widget.ts';
import type { LevelProgress } from '../progress/level-saves.ts';
import type { Tell } from '../state.ts';
import { banner } from './banner.ts';
import { type DailyProgress, dailyTile } from './daily.ts';
import { disc } from './drawing.ts';
import { friendTile } from './friend.ts';
import { nightTile } from './night.ts';
import { POSTERS } from './posters.ts';
import type { TableProgress } from './table-progress.ts';

export interface Lobby {
  readonly shape: Shape;
  readonly night: LevelProgress;
  readonly daily: DailyProgress;
  readonly tables: TableProgress;
  readonly scenariosWon: readonly string[];
  readonly tell: Tell;
  sitAt(tableId: string): void;
}

const TICK = 'M40 276l60-60 96 96L412 96l60 60-276 276Z';

/** A narrower screen would break the titles of two tiles in a row. */
const SIDE_BY_SIDE_WIDTH = 640;

const gapOf = ({ form, tight }: Shape): number => (form === 'wide' ? SPACE.m : tight ? SPACE.xs : SPACE.s);

function tick(isDone: boolean): Widget {
  return picture(isDone ? glyph(TICK, COLOR.green) : outline(disc(256, 256, 170), COLOR.faint), 16);
}

function tableTile({ shape, tables, sitAt }: Lobby, { id, name, tagline }: TableListing): Widget {
  const { form, tight } = shape;
  const isRoomy = form === 'wide' && !tight;
  const progress = tables[id];
  const detail = centred(isRoomy ? TYPE.detail : TYPE.small);
  const nameStyle = { ...TYPE.label, ...(isRoomy ? { size: 18 } : { size: 12.5, spacing: tight ? -0.7 : -0.2 }) };
  const control = { label: [name, tagline, ...(progress ?? [])].join('. '), onPress: () => sitAt(id) };
  return column({ key: id, flex: 1, control, skin: SKIN.plain, padding: tight ? 2 : 3 }, [
    column({ art: POSTERS[id], height: form === 'wide' ? (tight ? 120 : 164) : form === 'flat' || tight ? 52 : 72 }),
    column({ grow: 1, justify: 'between', gap: isRoomy ? SPACE.s : 2, padding: [isRoomy ? SPACE.m : SPACE.xs, 0] }, [
      column({}, [text(name, centred(nameStyle)), text(tagline, detail)]),
      // The lines keep their room while they load.
      column(
        {},
        (progress ?? [' ', ' ']).map((line) => text(line, { ...detail, color: COLOR.gold })),
      ),
    ]),
  ]);
}

function lessons({ shape, scenariosWon, tell }: Lobby): Widget {
  const gap = gapOf(shape);
  const isWide = shape.form === 'wide';
  const isWon = ({ id }: BuiltInScenario): boolean => scenariosWon.includes(id);
  function lesson(scenario: BuiltInScenario): Widget {
    const { id, title, tableId } = scenario;
    const mark = {
      widget: tick(isWon(scenario)),
      label: `${listingOf(tableId).name}${isWon(scenario) ? '. Won' : ''}`,
    };
    const art = shape.tight ? undefined : POSTERS[tableId];
    return banner(shape, { art, title, mark, onPress: () => tell({ type: 'playScenario', id }) }, { flex: 1 });
  }
  const across = isWide && !shape.tight ? 3 : 2;
  const cellAt = (index: number): Widget => {
    const scenario = BUILT_IN_SCENARIOS[index];
    return scenario ? lesson(scenario) : column({ flex: 1 });
  };
  const rows = times(Math.ceil(BUILT_IN_SCENARIOS.length / across), (line) =>
    times(across, (place) => cellAt(line * across + place)),
  );
  return column({ gap }, [
    row({ justify: 'between', align: 'center', padding: [0, 2] }, [
      text(
        'Lessons and Puzzles',
        { ...TYPE.label, size: isWide ? 16 : 14, color: COLOR.gold },
        { semantics: { role: 'heading' } },
      ),
      text(`${BUILT_IN_SCENARIOS.filter(isWon).length} of ${BUILT_IN_SCENARIOS.length} won`, TYPE.detail),
    ]),
    ...rows.map((cells) => row({ gap }, cells)),
  ]);
}

/** All that there is to play, each with the player's progress. The Night comes first, and is the largest. */
export function lobbyPage(lobby: Lobby): OpenPage {
  const { shape, night, tell } = lobby;
  const isTall = shape.form === 'tall';
  const tables = row(
    { key: 'tables', gap: gapOf(shape), semantics: { role: 'group', label: 'Table' } },
    LISTINGS.map((listing) => tableTile(lobby, listing)),
  );
  const others = [friendTile(shape, tell), dailyTile(shape, lobby.daily, tick, tell)];
  const rest = [
    tables,
    isTall || shape.width < SIDE_BY_SIDE_WIDTH
      ? column({ gap: gapOf(shape) }, others)
      : row(
          { gap: gapOf(shape) },
          others.map((tile) => ({ ...tile, flex: 1 })),
        ),
    lessons(lobby),
  ];
  const [label, gap] = ['Lobby contents', shape.form === 'wide' ? SPACE.l : SPACE.s + 2];
  const content = isTall
    ? list(label, [nightTile(shape, night, tell, {}), ...rest], { gap, padding: SPACE.xs })
    : row({ shrink: 1 }, [
        column({ width: '38%', padding: [SPACE.xs, shape.tight ? SPACE.xs : SPACE.m] }, [
          nightTile(shape, night, tell, { flex: 1 }),
        ]),
        list(label, rest, { flex: 1, gap, padding: [SPACE.xs, SPACE.m] }),
      ]);
  const onDismiss = (): void => tell({ type: 'close' });
  return {
    dialog: page(shape, 'Lobby', { label: 'Close', hotkey: 'L', onPress: onDismiss }, content, isTall ? 520 : 1180),
    onDismiss,
  };
}
