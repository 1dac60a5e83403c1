// All of the editor that loads with the showcase.
import { notLoadedNotice } from '../../modes/notices.ts';
import { column, type Screen } from '../../ui/widget.ts';
import type { Editor, EditorParts } from '../edit/host.ts';
import type { System } from '../system.ts';

export interface Editing extends Pick<Editor, 'open' | 'take'> {
  isOpen(): boolean;
  hasCamera(): boolean;
  /** In place of the table's, while the editor has the camera. */
  readonly screen: Screen;
  /** Draws the game and the panel again. */
  redraw(): void;
}

export function offerEditor(system: System, parts: () => EditorParts): Editing {
  const { app } = system;
  let editor: Editor | undefined;
  return {
    async open(isReload): Promise<void> {
      try {
        const { startEditor } = await import('../edit/start.ts');
        editor ??= startEditor(system, parts());
        await editor.open(isReload);
      } catch (error) {
        app.send({ type: 'notify', notice: notLoadedNotice('editor', error) });
      }
    },
    take: async (files) => !!(await editor?.take(files)),
    isOpen: () => app.getSnapshot().matches({ editor: 'open' }),
    hasCamera: () => app.getSnapshot().matches({ camera: 'arranging' }),
    screen: { base: column({ semantics: { role: 'title', label: 'Arranging the room' } }) },
    redraw(): void {
      system.redraw();
      editor?.refresh();
    },
  };
}
