import type { ViewState } from '../../../play/view-state.ts';
import { button, list, page } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, type Screen, text, type Widget } from '../../../ui/widget.ts';
import type { Rogue } from '../rules/game-types.ts';
import { collectionPage, collectionTabs } from './between/collection.ts';
import { newRunButtons, newRunPage } from './between/new-run.ts';
import { historyPage, profilePage } from './between/records.ts';
import { buildPage } from './build.ts';
import { entry, foeFace, statusFace } from './entries.ts';
import { rankingChart } from './how-to-play.ts';
import { type PageId, pageOpener, type RogueUi, rogueUiOf } from './rogue-ui.ts';

interface Page {
  readonly title: string;
  content(rogue: RogueUi): Child[];
  /** These stay in view while the content scrolls. */
  header?(rogue: RogueUi): Widget;
  footer?(rogue: RogueUi): Widget;
}

/** The same for every tab, so that the tabs stay under the finger. */
const TABBED_HEIGHT = 600;

const PAGES: Readonly<Partial<Record<PageId, Page>>> = {
  build: { title: 'Your Build', content: buildPage },
  enemy: {
    title: 'Your Enemy',
    content: ({ view: { scene } }) =>
      scene.kind === 'fight'
        ? [foeFace(scene.enemy), ...scene.statuses.opponent.map(statusFace)].map((face) => entry(face))
        : [],
  },
  ranking: {
    title: 'Hand Rankings',
    content: ({ view: { scene } }) => [
      text(
        'Your best five of seven cards count. Between like hands, the highest other card, the kicker, decides. Best first:',
        TYPE.detail,
      ),
      rankingChart(scene.kind === 'fight' ? scene.category : undefined, true),
    ],
  },
  newRun: { title: 'New Run', content: newRunPage, footer: newRunButtons },
  collection: { title: 'Collection', content: collectionPage, header: collectionTabs },
  history: { title: 'Run History', content: historyPage },
  profile: { title: 'Profile', content: profilePage },
};

/** The page that the player has opened, if any. */
export function openPage(rogue: RogueUi): Omit<Screen, 'base'> | undefined {
  const { ui, shape } = rogue;
  const [, open] = Object.entries(PAGES).find(([id]) => id === ui.selection.page) ?? [];
  if (!open) return undefined;
  const close = (): void => ui.select({});
  const content = column({ shrink: 1, gap: SPACE.m, height: open.header && TABBED_HEIGHT }, [
    open.header?.(rogue),
    list(ui.selection.tab ?? `${open.title} contents`, open.content(rogue)),
    open.footer?.(rogue),
  ]);
  return { dialog: page(shape, open.title, { label: 'Close', onPress: close }, content, 520), onDismiss: close };
}

export function menu(viewState: ViewState<Rogue>, ui: TableUi<Rogue>): Widget[] {
  const link = (id: PageId): Widget =>
    button(ui.shape, { label: PAGES[id]?.title ?? id, onPress: pageOpener(rogueUiOf(viewState, ui), id) }, { flex: 1 });
  return [
    row({ gap: SPACE.s }, [link('newRun'), link('collection')]),
    row({ gap: SPACE.s }, [link('history'), link('profile')]),
  ];
}
