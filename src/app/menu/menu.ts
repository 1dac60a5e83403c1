import { SPEEDS } from '../../play/clock.ts';
import type { GameTypes } from '../../play/rules.ts';
import type { ViewState } from '../../play/view-state.ts';
import { BACK_ICON, CLOSE_ICON } from '../../ui/art.ts';
import { button, type Choice, choices, list, ON_OFF, page, section } from '../../ui/kit.ts';
import { TEXT_SCALES, type TextSize } from '../../ui/shape.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, type OpenPage, row, text, type Widget } from '../../ui/widget.ts';
import type { Preferences } from '../preferences.ts';
import type { PlayerData } from '../progress/player-data.ts';
import { MENU_PAGES, type MenuPage, type Tell } from '../state.ts';
import { tablePicker } from './table-picker.ts';

export interface MenuContext {
  readonly view: TableView<GameTypes>;
  readonly viewState: ViewState<GameTypes>;
  readonly ui: TableUi<GameTypes>;
  readonly preferences: Preferences;
  readonly tell: Tell;
  readonly data: PlayerData;
}

const TITLES: Record<MenuPage, string> = {
  howToPlay: 'How to Play',
  log: 'Match Log',
  recent: 'Recent Matches',
  settings: 'Settings',
  backup: 'Back Up & Restore',
  credits: 'Credits',
  showcase: 'Showcase',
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
  ['Inspector', 'The Eclipse Layout Kernel (EPL 2.0). Preact and Stately Inspect (MIT). D3 (ISC).'],
];

const LOADING = [text('Loading…', TYPE.detail)];
/** A table's own parts of the menu stand side by side, as many as fit at this width. */
const PART_WIDTH = 255;
const WIDTHS: Partial<Record<MenuPage | 'index', number>> = { index: 880, howToPlay: 560 };

function index({ view, viewState, ui, tell }: MenuContext): Child[] {
  const { shape } = ui;
  // Two or four in a row, so that the eight fill their rows.
  const size: Widget = { grow: 1, width: shape.form === 'tall' ? '45%' : '21%' };
  const link = (type: MenuPage): Widget => button(shape, { label: TITLES[type], onPress: () => tell({ type }) }, size);
  const changeTable = (tableId: string): void =>
    tell(tableId === view.table.id ? { type: 'close' } : { type: 'changeTable', tableId });
  return [
    tablePicker(ui, view.table.id, changeTable),
    row({ gap: SPACE.s, wrap: true }, [
      ...MENU_PAGES.map(link),
      button(shape, { label: 'Inspector', onPress: () => tell({ type: 'inspect' }) }, size),
    ]),
    row(
      { gap: shape.form === 'wide' ? SPACE.l : SPACE.m, wrap: true },
      view.menu(viewState, ui).map((part) => column({ width: PART_WIDTH, grow: 1 }, [part])),
    ),
  ];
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

const CONTENTS: Record<MenuPage | 'index', (context: MenuContext) => readonly Child[]> = {
  index,
  settings,
  log,
  howToPlay: ({ view, viewState, ui }) => view.howToPlay(viewState, ui),
  // The showcase draws its own page once it has loaded.
  showcase: () => LOADING,
  recent: ({ data, ui }) => data.recentPage(ui.shape) ?? LOADING,
  backup: ({ data, ui }) => data.backupPage(ui.shape) ?? LOADING,
  credits: () => CREDITS.map(([heading, words]) => section(heading, words)),
};

export function menuScreen(open: MenuPage | 'index', context: MenuContext): OpenPage {
  const atIndex = open === 'index';
  const title = atIndex ? 'Menu' : TITLES[open];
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
  return {
    dialog: page(context.ui.shape, title, close, content, WIDTHS[open] ?? 440),
    onDismiss: leave,
  };
}
