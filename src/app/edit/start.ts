import { type EditorTab, mountPanel, type PanelNews } from '../../editor/panel.tsx';
import { siteName } from '../../site/site-storage.ts';
import { openDrafts } from '../../storage/drafts.ts';
import { gameElementOf } from '../../ui/game-element.ts';
import type { System } from '../system.ts';
import { formTabs } from './form-tabs.ts';
import type { Editor, EditorHost, EditorParts } from './host.ts';
import { roomTab } from './room-tab.tsx';

const NOT_KEPT =
  'This browser is not keeping your work, so a reload would lose it. Save it as a file before you leave.';

/** Joins the editor's panel and its tabs to the app. */
export function startEditor(system: System, parts: EditorParts): Editor {
  const { app, stage } = system;
  const { news } = parts;
  let notKept: 'no' | 'told' | 'dismissed' = 'no';
  const drafts = openDrafts(siteName(), () => noteNotKept(notKept === 'no' ? 'told' : notKept));
  const host: EditorHost = { ...parts, system, drafts, showTab, refresh: () => refresh() };
  const forms = formTabs(host);
  const room = roomTab(host, async () => {
    for (const form of forms) await form.catchUp();
  });
  const tabs = [room, ...forms];
  let current: EditorTab = room;

  function noteNotKept(next: typeof notKept): void {
    notKept = next;
    refresh();
  }

  function showTab(name: string): void {
    const before = current;
    current = tabs.find((tab) => tab.name === name) ?? room;
    if (current === room) room.enter();
    else if (before === room) room.leave();
    refresh();
  }

  function close(): void {
    if (current === room) room.leave();
    app.send({ type: 'closeEditor' });
  }

  function newsNow(): PanelNews[] {
    const { context, value } = app.getSnapshot();
    const latest = news.latest();
    // The game's own notices have nowhere else to show while its HUD is hidden.
    const notice = value.camera === 'arranging' && context.notices.findLast(({ text }) => text !== latest?.text);
    return [
      notKept === 'told' && { text: NOT_KEPT, isProblem: true, dismiss: () => noteNotKept('dismissed') },
      notice && { text: notice.text, dismiss: () => app.send({ type: 'dismiss', notice }) },
      latest && { ...latest, dismiss: news.clear },
    ].filter((each) => !!each);
  }

  const refresh = mountPanel(gameElementOf(stage.canvas), () => ({
    isOpen: app.getSnapshot().matches({ editor: 'open' }),
    ...{ tabs, current, close },
    news: newsNow(),
    select: showTab,
    // Good news has been read by then, and a phone needs the room.
    onPress: () => news.latest()?.isProblem || news.clear(),
  }));
  app.subscribe(refresh);

  return {
    refresh,
    take: room.take,
    async open(isReload = false): Promise<void> {
      // First, so that the panel does not show the room that is about to be replaced.
      await room.restore(isReload);
      app.send({ type: 'openEditor' });
      room.follow();
      showTab(room.name);
    },
  };
}
