import { SPEEDS } from '../play/clock.ts';
import type { Frame } from '../play/frame.ts';
import type { GameTypes } from '../play/rules.ts';
import { LISTINGS } from '../tables/browser.ts';
import { button, choices, list, ON_OFF, page, section } from '../ui/kit.ts';
import type { Host, TableView } from '../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../ui/theme.ts';
import { type Child, row, type Screen, text, type Widget } from '../ui/widget.ts';
import { CREDITS } from './credits.ts';
import type { AppEvent, Page } from './machine.ts';
import type { Preferences } from './preferences.ts';

export interface MenuContext {
  readonly view: TableView<GameTypes>;
  readonly frame: Frame<GameTypes>;
  readonly host: Host<GameTypes>;
  readonly preferences: Preferences;
  readonly tell: (event: AppEvent) => void;
  /** Present while something that could not be opened is being kept. */
  readonly exportSetAside?: () => void;
}

const TITLES: Record<Page, string> = {
  howToPlay: 'How to Play',
  log: 'Match Log',
  settings: 'Settings',
  credits: 'Credits',
  showcase: 'Showcase',
};

function index({ view, frame, host, tell, exportSetAside }: MenuContext): Child[] {
  const link = (type: Page): Widget =>
    button(host.shape, { label: TITLES[type], onPress: () => tell({ type }) }, { flex: 1 });
  const tables = LISTINGS.map(({ id, name }) => ({ value: id, label: name }));
  const changeTable = (tableId: string): void =>
    tell(tableId === view.table.id ? { type: 'close' } : { type: 'changeTable', tableId });
  return [
    tables.length > 1 && choices(host.shape, 'Table', tables, view.table.id, changeTable),
    row({ gap: SPACE.s }, [link('howToPlay'), link('log')]),
    row({ gap: SPACE.s }, [link('settings'), link('credits')]),
    ...view.menu(frame, host),
    row({ gap: SPACE.s }, [
      link('showcase'),
      button(host.shape, { label: 'Inspector', onPress: () => tell({ type: 'inspect' }) }, { flex: 1 }),
    ]),
    exportSetAside && button(host.shape, { label: 'Export Unreadable Saves', onPress: exportSetAside }),
  ];
}

function settings({ host: { shape }, preferences, tell }: MenuContext): Widget[] {
  const prefer = (changes: Partial<Preferences>): void => tell({ type: 'prefer', changes });
  const speeds = SPEEDS.map((value) => ({ value, label: value.charAt(0).toUpperCase() + value.slice(1) }));
  return [
    choices(shape, 'Sound', ON_OFF, preferences.sound, (sound) => prefer({ sound })),
    choices(shape, 'Speed', speeds, preferences.speed, (speed) => prefer({ speed })),
    choices(
      shape,
      'Reduced motion',
      [{ value: null, label: 'System' }, ...ON_OFF],
      preferences.reducedMotion,
      (reducedMotion) => prefer({ reducedMotion }),
    ),
  ];
}

function log({ view, frame }: MenuContext): Widget[] {
  return view
    .log(frame)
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
  howToPlay: ({ view, frame }) => view.howToPlay(frame),
  // The showcase draws its own page once it has loaded.
  showcase: () => [text('Loading…', TYPE.detail)],
  credits: () => CREDITS.map(([heading, words]) => section(heading, words)),
};

export function menuScreen(open: Page | 'index', context: MenuContext): Pick<Screen, 'dialog' | 'onDismiss'> {
  const atIndex = open === 'index';
  const title = atIndex ? 'Menu' : TITLES[open];
  const leave = (): void => context.tell({ type: atIndex ? 'close' : 'menu' });
  const content = list(
    `${title} contents`,
    CONTENTS[open](context),
    open === 'log' ? { scroll: 'bottom', gap: SPACE.s } : { gap: open === 'howToPlay' ? SPACE.l : SPACE.m },
  );
  const close = { label: atIndex ? 'Close' : 'Back', hotkey: 'M', onPress: leave };
  return {
    dialog: page(context.host.shape, title, close, content, atIndex || open === 'howToPlay' ? 560 : 440),
    onDismiss: leave,
  };
}
