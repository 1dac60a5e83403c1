import type { ViewState } from '../../../play/view-state.ts';
import { button } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { SPACE } from '../../../ui/theme.ts';
import { type OpenPage, row, type Widget } from '../../../ui/widget.ts';
import type { Rogue } from '../rules/game-types.ts';
import { type PageId, pageOpener, type RogueUi, rogueUiOf } from './rogue-ui.ts';

const TITLES: Readonly<Record<PageId, string>> = {
  build: 'Your Build',
  deck: 'Your Deck',
  ladder: 'What Ranks Pay',
  notebook: 'Notebook',
  newRun: 'New Run',
  collection: 'Collection',
  history: 'Run History',
  profile: 'Profile',
};

export const loadPages = (): Promise<typeof import('./pages/contents.ts')> => import('./pages/contents.ts');

const isPageId = (id: string | undefined): id is PageId => !!id && id in TITLES;

/** The page that the player has opened, once it has loaded. */
export function openPage(rogue: RogueUi): OpenPage | undefined {
  const { page } = rogue.ui.selection;
  return isPageId(page) ? rogue.ui.need(loadPages)?.pageOf(rogue, page, TITLES[page]) : undefined;
}

export function menu(viewState: ViewState<Rogue>, ui: TableUi<Rogue>): Widget[] {
  if (ui.aside) return [];
  const link = (id: PageId): Widget =>
    button(ui.shape, { label: TITLES[id], onPress: pageOpener(rogueUiOf(viewState, ui), id) }, { flex: 1 });
  return [
    row({ gap: SPACE.s }, [link('newRun'), link('collection')]),
    row({ gap: SPACE.s }, [link('history'), link('profile')]),
  ];
}
