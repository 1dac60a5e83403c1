import { messageOf } from '../../modes/notices.ts';
import type { StoredItem, StoredItems } from '../../storage/backup.ts';
import { type Backup, makeBackup, makeOriginals } from '../../storage/backup.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { downloadText, pickFiles } from '../../ui/files.ts';
import { type ButtonOptions, button, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../ui/widget.ts';
import { isFromLink } from './backup-kinds.ts';
import { openBackups } from './backups.ts';

export interface BackupPageOptions {
  readonly localStore: LocalStore;
  /** Present in another site's frame. */
  readonly openInTab?: () => void;
  /** Why nothing may be backed up or restored now. */
  refusal(): string | undefined;
  onRestored(): void;
  redraw(): void;
}

export interface BackupPage {
  /** Forgets what was last said and picked, and looks at storage again. */
  reset(): Promise<void>;
  content(shape: Shape): Child[];
  exportOriginals(): Promise<void>;
}

export async function openBackupPage(options: BackupPageOptions): Promise<BackupPage> {
  const { localStore, openInTab, refusal, onRestored, redraw } = options;
  const backups = await openBackups(localStore);
  let setAside: StoredItems['setAside'] = [];
  let picked: Backup | undefined;
  let message: string | undefined;

  async function show(words?: string, backup?: Backup): Promise<void> {
    [message, picked] = [words, backup];
    ({ setAside } = await backups.holdings());
    redraw();
  }

  async function backUp(): Promise<void> {
    const name = `chamber-deck-backup-${new Date().toISOString().slice(0, 10)}.json`;
    downloadText(name, makeBackup(await backups.holdings()));
    await show(`Look for ${name} in your downloads.`);
  }

  const read = (file: File): Promise<void> =>
    backups.read(file).then(
      (backup) => show(undefined, backup),
      (error) => show(`${messageOf(error)} Nothing was changed.`),
    );

  async function restore(backup: Backup): Promise<void> {
    const refused = (await backups.restore(backup)).map((item) => backups.describe(item).title);
    onRestored();
    await show(
      refused.length > 0 ? `This browser would not keep: ${[...new Set(refused)].join(', ')}.` : 'Restored. Play on.',
    );
  }

  function lineOf(item: StoredItem): string {
    const { title, detail, isReadable } = backups.describe(item);
    return [title, isReadable ? detail : `cannot be opened (${detail})`].filter(Boolean).join(': ');
  }

  const buttons = (shape: Shape, ...each: readonly ButtonOptions[]): Widget =>
    row(
      { gap: SPACE.s },
      each.map((one) => button(shape, { disabled: refusal(), ...one }, { flex: 1 })),
    );

  /** A file replaces nothing until the player has seen what it holds. */
  function confirmation(shape: Shape, backup: Backup): Child[] {
    const links = backup.inUse.filter(({ key }) => isFromLink(key));
    const lines = backup.inUse.filter((item) => links.length < 2 || !links.includes(item)).map(lineOf);
    return [
      text('Restore this? Progress that it replaces is set aside on this page.', TYPE.body, {
        semantics: { role: 'alert' },
      }),
      column(
        { gap: SPACE.xs },
        [...lines, ...(links.length < 2 ? [] : [`${links.length} games from links`])].map((line) =>
          text(line, { ...TYPE.detail, color: COLOR.gold }),
        ),
      ),
      buttons(
        shape,
        { label: 'Cancel', disabled: undefined, onPress: () => show('Nothing was changed.') },
        { label: 'Restore', tone: 'primary', onPress: () => restore(backup) },
      ),
    ];
  }

  function setAsideRow(shape: Shape, item: StoredItems['setAside'][number]): Widget {
    const line = lineOf(item);
    const bringBack = {
      label: 'Bring Back',
      disabled: refusal(),
      onPress: () => show(undefined, { inUse: [item], setAside: [] }),
    };
    return row({ key: item.place, gap: SPACE.s, align: 'center' }, [
      text(line, TYPE.detail, { flex: 1 }),
      backups.describe(item).isReadable &&
        button(shape, bringBack, { control: { ...bringBack, label: `${bringBack.label}: ${line}` } }),
    ]);
  }

  await show();
  return {
    reset: () => show(),
    exportOriginals: async () => downloadText('chamber-deck-unreadable.json', makeOriginals(await backups.holdings())),
    content(shape: Shape): Child[] {
      if (picked) return confirmation(shape, picked);
      const said = refusal() ?? message;
      return [
        text(
          'Your games, unlocks, records and settings are kept in this browser, which may clear them. One file keeps them all, or moves them to another device.',
          TYPE.body,
        ),
        buttons(
          shape,
          { label: 'Back Up', tone: 'primary', onPress: backUp },
          { label: 'Restore', onPress: () => pickFiles({ accept: '.json,application/json' }, ([file]) => read(file)) },
        ),
        !!said && text(said, { ...TYPE.body, color: COLOR.gold }, { key: said, semantics: { role: 'alert' } }),
        openInTab &&
          section(
            'Inside another site',
            text(
              'Browsers keep less for a game inside another site. To move to a tab of its own, back up here and restore there.',
              TYPE.detail,
            ),
            button(shape, { label: 'Open in a Tab', onPress: openInTab }),
          ),
        setAside.length > 0 && section('Set aside', ...setAside.map((item) => setAsideRow(shape, item))),
      ];
    },
  };
}
