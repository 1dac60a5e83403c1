import { NOTICES } from '../../modes/notices.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import type { Shape } from '../../ui/shape.ts';
import type { Child } from '../../ui/widget.ts';
import type { TableProgress } from '../lobby/table-progress.ts';
import { createOnDemand } from '../on-demand.ts';
import { replayStart } from '../options.ts';
import type { PreferenceStore } from '../preferences.ts';
import type { System } from '../system.ts';
import type { BackupPage } from './backup-page.ts';

/** What the menu and the notices can do with all that the player has stored. A page is absent while it loads. */
export interface PlayerData {
  readonly localStore: LocalStore;
  /** As it was when the lobby was last opened. */
  tableProgress(): TableProgress;
  backupPage(shape: Shape): Child[] | undefined;
  recentPage(shape: Shape): Child[] | undefined;
  exportOriginals(): void;
  /** Present in another site's frame. */
  readonly openInTab?: () => void;
}

export interface PlayerDataOptions extends Pick<PlayerData, 'openInTab' | 'localStore'> {
  readonly preferences: PreferenceStore;
}

const NOT_YOUR_GAME = 'Go back to your own game first.';

const loadTableProgress = (): Promise<typeof import('../lobby/table-progress.ts')> =>
  import('../lobby/table-progress.ts');
const loadRecentPage = (): Promise<typeof import('./recent-page.ts')> => import('./recent-page.ts');

export function createPlayerData(
  { app, presenter, redraw }: System,
  { localStore, preferences, openInTab }: PlayerDataOptions,
): PlayerData {
  const { load, need } = createOnDemand(Promise.resolve(), redraw, () =>
    app.send({ type: 'notify', notice: NOTICES.notLoaded }),
  );

  /** A demo's visitor must not take or change the owner's data. A replay changes nothing, and may give way to another. */
  const refusal = (): string | undefined =>
    presenter.frozen() ||
    app.getSnapshot().context.modes.some(({ name }) => !['solo', 'level', 'replay'].includes(name))
      ? NOT_YOUR_GAME
      : undefined;

  async function loadBackupPage(): Promise<BackupPage> {
    const page = await (await import('./backup-page.ts')).openBackupPage({
      localStore,
      refusal,
      redraw,
      openInTab,
      onRestored(): void {
        app.send({ type: 'prefer', changes: preferences.load() });
        app.send({ type: 'resume' });
      },
    });
    app.on('backup', () => void page.reset());
    return page;
  }

  let tableProgress: TableProgress = {};
  app.on('lobby', async () => {
    tableProgress = (await (await load(loadTableProgress))?.readTableProgress(localStore)) ?? {};
    redraw();
  });

  const openMatch = (link: string): void => app.send(replayStart(link, 'end'));

  return {
    localStore,
    openInTab,
    tableProgress: () => tableProgress,
    backupPage: (shape) => need(loadBackupPage)?.content(shape),
    recentPage: (shape) => need(loadRecentPage)?.recentPage(shape, localStore, openMatch, refusal()),
    exportOriginals: () => void load(loadBackupPage).then((page) => page?.exportOriginals()),
  };
}
