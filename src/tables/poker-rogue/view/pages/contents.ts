import { list, page } from '../../../../ui/kit.ts';
import { SPACE } from '../../../../ui/theme.ts';
import { type Child, column, type OpenPage, type Widget } from '../../../../ui/widget.ts';
import { collectionPage, collectionTabs } from '../between/collection.ts';
import { newRunButtons, newRunPage } from '../between/new-run.ts';
import { historyPage, profilePage } from '../between/records.ts';
import type { PageId, RogueUi, RunPageId } from '../rogue-ui.ts';
import { buildPage, reorderingBar } from './build.ts';
import { deckPage } from './deck.ts';
import { ladderPage } from './ladder.ts';
import { notebookPage } from './notebook.ts';
import { tabRow } from './tabs.ts';

export { termsIn } from '../wares/terms.ts';

interface Page {
  content(rogue: RogueUi): Child[];
  /** These stay in view while the content scrolls. */
  header?(rogue: RogueUi): Widget;
  footer?(rogue: RogueUi): Child;
}

/** The same for every tab, so that the tabs stay under the finger. */
const TABBED = { width: 640, height: 600 };
const WIDTH = 520;
const RUN_TABS: Readonly<Record<RunPageId, string>> = {
  build: 'Build',
  deck: 'Deck',
  ladder: 'Ranks',
  notebook: 'Notes',
};

function runTabs(open: RunPageId): (rogue: RogueUi) => Widget {
  const tabs = Object.entries(RUN_TABS).map(([id, label]) => ({ label, selection: { page: id } }));
  return (rogue) => column({ padding: [0, SPACE.m] }, [tabRow(rogue, tabs, RUN_TABS[open])]);
}

const PAGES: Readonly<Record<PageId, Page>> = {
  build: { content: buildPage, header: runTabs('build'), footer: reorderingBar },
  deck: { content: deckPage, header: runTabs('deck') },
  ladder: { content: ladderPage, header: runTabs('ladder') },
  notebook: { content: notebookPage, header: runTabs('notebook') },
  newRun: { content: newRunPage, footer: newRunButtons },
  collection: { content: collectionPage, header: collectionTabs },
  history: { content: historyPage },
  profile: { content: profilePage },
};

export function pageOf(rogue: RogueUi, id: PageId, title: string): OpenPage {
  const { ui, shape } = rogue;
  const { header, content, footer } = PAGES[id];
  const close = (): void => ui.select({});
  const body = column({ shrink: 1, gap: shape.form === 'flat' ? SPACE.xs : SPACE.m, height: header && TABBED.height }, [
    header?.(rogue),
    list(ui.selection.tab ?? `${title} contents`, content(rogue), { grow: 1 }),
    footer?.(rogue),
  ]);
  const dialog = page(shape, title, { label: 'Close', onPress: close }, body, header ? TABBED.width : WIDTH);
  // One key for all the tabs, so that focus stays on the tab that was pressed.
  const children = dialog.children?.map((panel) => (id in RUN_TABS ? { ...panel, key: 'run pages' } : panel));
  return { dialog: { ...dialog, children }, onDismiss: close };
}
