// All of the menu and the lobby that loads with the game.
import type { LoadedTable } from '../../modes/mode.ts';
import { list, page } from '../../ui/kit.ts';
import { TYPE } from '../../ui/theme.ts';
import { type OpenPage, text } from '../../ui/widget.ts';
import type { MenuPage } from '../state.ts';
import type { MenuContext } from './menu.ts';

export const loadMenu = (): Promise<typeof import('./menu.ts')> => import('./menu.ts');

/** They are fetched as soon as the game is playable, so that they open at once. */
export function prepareMenu({ prepare, view }: LoadedTable): void {
  prepare(loadMenu);
  prepare(view.loadPages);
}

export function menuOnDemand(open: MenuPage | 'index', context: MenuContext): OpenPage {
  const { ui, view, tell } = context;
  const [menu, pages] = [ui.need(loadMenu), ui.need(view.loadPages)];
  if (menu && pages) return menu.menuScreen(open, context);
  const onDismiss = (): void => tell({ type: 'close' });
  const content = list('Menu contents', [text('Loading…', TYPE.detail)]);
  return { dialog: page(ui.shape, 'Menu', { label: 'Close', hotkey: 'M', onPress: onDismiss }, content), onDismiss };
}
