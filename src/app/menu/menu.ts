import { DUEL_TABLES } from '../../friend/terms.ts';
import type { ModeName } from '../../modes/mode.ts';
import { SPEEDS } from '../../play/clock.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { ViewState } from '../../play/view-state.ts';
import { LISTINGS } from '../../tables/browser.ts';
import { BACK_ICON, CLOSE_ICON } from '../../ui/art.ts';
import { button, type Choice, choices, list, ON_OFF, page, section } from '../../ui/kit.ts';
import { TEXT_SCALES, type TextSize } from '../../ui/shape.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, type OpenPage, row, text, type Widget } from '../../ui/widget.ts';
import type { Friends } from '../friend/start.ts';
import { banner } from '../lobby/banner.ts';
import { dailyProgress } from '../lobby/daily.ts';
import { lobbyPage } from '../lobby/lobby.ts';
import { nightProgress } from '../lobby/night.ts';
import { NIGHT_POSTER } from '../lobby/night-poster.ts';
import { POSTERS } from '../lobby/posters.ts';
import type { Preferences } from '../preferences.ts';
import type { PlayerData } from '../progress/player-data.ts';
import { MENU_PAGES, type MenuPage, type Tell } from '../state.ts';

export { invitation } from '../lobby/night.ts';

export interface MenuContext {
  readonly view: TableView<GameTypes>;
  readonly mode: ModeName;
  readonly viewState: ViewState<GameTypes>;
  readonly ui: TableUi<GameTypes>;
  readonly preferences: Preferences;
  readonly tell: Tell;
  readonly data: PlayerData;
  readonly isVisitor?: boolean;
  /** Absent until it has been asked for, and has loaded. */
  readonly friends?: Friends;
}

/** The lobby has a frame of its own. */
type Page = Exclude<MenuPage, 'lobby'>;

const TITLES: Record<Page, string> = {
  howToPlay: 'How to Play',
  log: 'Match Log',
  recent: 'Recent Matches',
  settings: 'Settings',
  backup: 'Back Up & Restore',
  credits: 'Credits',
  tools: 'Tools',
  showcase: 'Showcase',
  friends: 'Play a Friend',
};

/** Headings and their text. docs/credits.md has the same credits with their links. */
const CREDITS: readonly (readonly [string, string])[] = [
  ['Chamber Deck', 'Code, rooms, props, music and sound by the Chamber Deck developers, under the MIT licence.'],
  [
    'Icons',
    'From game-icons.net, by Lorc, Delapouite and its other contributors, under CC BY 3.0. Recoloured and framed here.',
  ],
  ['Type', 'Cinzel and Barlow, by their project authors, under the SIL Open Font License 1.1.'],
  [
    'Built with',
    'Babylon.js, Draco and idb-keyval (Apache 2.0). XState, Tone.js, Valibot, pure-rand, fflate and meshoptimizer (MIT).',
  ],
  ['Levels', 'Basis Universal (Apache 2.0). navcat, three.js and three-mesh-bvh (MIT).'],
  ['Play by link', 'Socket.IO and uqr (MIT).'],
  ['Inspector and editor', 'The Eclipse Layout Kernel (EPL 2.0). Preact and Stately Inspect (MIT). D3 (ISC).'],
];

const LOADING = [text('Loading…', TYPE.detail)];
/** A table's own parts of the menu stand side by side, as many as fit at this width. */
const PART_WIDTH = 255;
const WIDTHS: Partial<Record<MenuPage | 'index', number>> = { index: 880, howToPlay: 560 };

/** The table at which the player's own game is on show, or the demo's. From any other game, its button leads back. */
const ownTable = ({ mode, view }: MenuContext): string | undefined =>
  mode === 'solo' || mode === 'demo' ? view.table.id : undefined;

function sitAt(context: MenuContext, tableId: string): void {
  context.tell(tableId === ownTable(context) ? { type: 'close' } : { type: 'changeTable', tableId });
}

/** The lobby has the posters and the progress. These are only the short ways out of the game in hand. */
function waysOut(context: MenuContext): Widget {
  const { shape, openLobby } = context.ui;
  const isTall = shape.form === 'tall';
  const note = 'The Night, puzzles and your progress';
  const tables = LISTINGS.map(({ id, name }) => {
    const pressed = id === ownTable(context);
    const control = { pressed, onPress: () => sitAt(context, id) };
    const size = { grow: 1, shrink: name.includes(' ') ? 1 : 0 };
    return shape.form === 'wide' && !shape.tight
      ? banner(shape, { art: POSTERS[id], title: name, isGold: pressed, ...control }, size)
      : button(shape, { label: name, tone: pressed ? 'primary' : 'plain', ...control }, size);
  });
  const isDuel = DUEL_TABLES.some((id) => id === context.view.table.id);
  const friends = { label: TITLES.friends, onPress: () => context.tell({ type: 'friends' }) };
  return (isTall ? column : row)({ gap: SPACE.s }, [
    row({ gap: SPACE.s, width: isTall ? undefined : isDuel ? '44%' : '36%' }, [
      banner(shape, { art: NIGHT_POSTER, title: 'Lobby', note, hotkey: 'L', onPress: openLobby }, { flex: 1 }),
      isDuel && button(shape, friends, { width: shape.form === 'wide' ? 92 : 76, padding: SPACE.xs }),
    ]),
    row(
      { key: 'tables', flex: isTall ? undefined : 1, gap: SPACE.s, semantics: { role: 'group', label: 'Table' } },
      tables,
    ),
  ]);
}

function index(context: MenuContext): Child[] {
  const { view, viewState, ui, tell } = context;
  const { shape } = ui;
  // Two or three in a row, so that the six fill their rows.
  const size: Widget = { grow: 1, width: shape.form === 'tall' ? '45%' : '30%' };
  const link = (type: Page): Widget => button(shape, { label: TITLES[type], onPress: () => tell({ type }) }, size);
  return [
    waysOut(context),
    row({ gap: SPACE.s, wrap: true }, MENU_PAGES.filter((type) => type !== 'tools').map(link)),
    row(
      { gap: shape.form === 'wide' ? SPACE.l : SPACE.m, wrap: true },
      view.menu(viewState, ui).map((part) => column({ width: PART_WIDTH, grow: 1 }, [part])),
    ),
  ];
}

function tools({ ui: { shape }, tell }: MenuContext): Widget[] {
  const tool = (label: string, type: 'edit' | 'showcase' | 'inspect', note: string): Widget =>
    column({ gap: SPACE.xs }, [button(shape, { label, onPress: () => tell({ type }) }), text(note, TYPE.detail)]);
  return [
    tool('Editor', 'edit', 'Drop in a level of your own, arrange it, and download it as a site.'),
    tool(TITLES.showcase, 'showcase', 'Change the room, walk round it or run the demo.'),
    tool('Inspector', 'inspect', 'Watch the game’s statecharts as they run, and step back through them.'),
  ];
}

function lobby(context: MenuContext): OpenPage {
  const { view, viewState, ui, preferences, data, tell } = context;
  // A table with a profile asks how its next game should start.
  const isFinishedDuel = viewState.tags.includes('over') && !view.profile;
  return lobbyPage({
    shape: ui.shape,
    night: nightProgress(data.localStore),
    daily: dailyProgress(data.localStore),
    tables: data.tableProgress(),
    scenariosWon: preferences.scenariosWon,
    tell,
    sitAt: (id) => (isFinishedDuel && id === ownTable(context) ? ui.newMatch() : sitAt(context, id)),
  });
}

const capitalised = <T extends string>(value: T): Choice<T> => ({
  value,
  label: value.charAt(0).toUpperCase() + value.slice(1),
});

const VOLUMES: readonly Choice<number>[] = [
  { value: 0, label: 'Off' },
  { value: 40, label: 'Low' },
  { value: 70, label: 'Medium' },
  { value: 100, label: 'Full' },
];

function settings({ ui: { shape }, preferences, tell }: MenuContext): Widget[] {
  const prefer = (changes: Partial<Preferences>): void => tell({ type: 'prefer', changes });
  const speeds = SPEEDS.map(capitalised);
  const sizes = (Object.keys(TEXT_SCALES) as TextSize[]).map(capitalised);
  return [
    choices(shape, 'Sound', ON_OFF, preferences.sound, (sound) => prefer({ sound })),
    choices(shape, 'Music', VOLUMES, preferences.musicVolume, (musicVolume) => prefer({ musicVolume })),
    choices(shape, 'Effects', VOLUMES, preferences.effectsVolume, (effectsVolume) => prefer({ effectsVolume })),
    choices(shape, 'Speed', speeds, preferences.speed, (speed) => prefer({ speed })),
    choices(shape, 'Text size', sizes, preferences.textSize, (textSize) => prefer({ textSize })),
    choices(
      shape,
      'Reduced motion',
      [{ value: null, label: 'System' }, ...ON_OFF],
      preferences.reducedMotion,
      (reducedMotion) => prefer({ reducedMotion }),
    ),
  ];
}

function log({ view, viewState }: MenuContext): Widget[] {
  return view
    .log(viewState)
    .map((line, number) =>
      row({ gap: SPACE.m }, [
        text(
          `${number + 1}`,
          { ...TYPE.detail, align: 'right', color: COLOR.gold },
          { width: 24, alignSelf: 'start', semantics: { role: 'none' } },
        ),
        text(line, { ...TYPE.detail, color: COLOR.ink }, { flex: 1 }),
      ]),
    );
}

const CONTENTS: Record<Page | 'index', (context: MenuContext) => readonly Child[]> = {
  index,
  settings,
  log,
  tools,
  howToPlay: ({ view, viewState, ui }) => view.howToPlay(viewState, ui),
  // The showcase draws its own page once it has loaded.
  showcase: () => LOADING,
  friends: () => LOADING,
  recent: ({ data, ui }) => data.recentPage(ui.shape) ?? LOADING,
  backup: ({ data, ui }) => data.backupPage(ui.shape) ?? LOADING,
  credits: () => CREDITS.map(([heading, words]) => section(heading, words)),
};

export function menuScreen(open: MenuPage | 'index', context: MenuContext): OpenPage {
  if (open === 'lobby') return lobby(context);
  if (open === 'friends' && context.friends) return context.friends.page(context.ui.shape);
  const atIndex = open === 'index';
  const title = atIndex ? 'Menu' : open === 'showcase' && context.isVisitor ? 'About' : TITLES[open];
  const leave = (): void => context.tell({ type: atIndex ? 'close' : 'menu' });
  const content = list(
    `${title} contents`,
    CONTENTS[open](context),
    open === 'log' ? { scroll: 'bottom', gap: SPACE.s } : { gap: open === 'howToPlay' ? SPACE.l : SPACE.m },
  );
  const close = {
    label: atIndex ? 'Close' : 'Back',
    icon: atIndex ? CLOSE_ICON : BACK_ICON,
    hotkey: 'M',
    onPress: leave,
  };
  const toAbout = (): void => {
    for (const type of ['tools', 'showcase'] as const) context.tell({ type });
  };
  const toTools = button(
    context.ui.shape,
    context.isVisitor
      ? { label: 'About', onPress: toAbout }
      : { label: TITLES.tools, onPress: () => context.tell({ type: 'tools' }) },
    { minWidth: 72 },
  );
  return {
    dialog: page(context.ui.shape, title, close, content, WIDTHS[open] ?? 440, atIndex && toTools),
    onDismiss: leave,
  };
}
