import { type ComponentType, type JSX, render } from 'preact';
import { addDockRoot, useDock } from '../dock/dock.tsx';
import './editor.css';
import { useChanges } from '../dock/redraw.ts';
import { Tabbed } from '../dock/tabs.tsx';
import { Tool } from '../dock/tool.tsx';
import { hotkeyOf } from '../ui/hotkeys.ts';
import type { Undoable } from './history.ts';

const USUAL_WIDTH = 390;

export interface EditorTab {
  readonly name: string;
  /** It is drawn again whenever `history` or the app changes, and unmounted while another tab is shown. */
  readonly View: ComponentType;
  /** Lies over the game, along the panel's edge. */
  readonly Over?: ComponentType;
  /** What Undo and Redo work on while this tab is shown. */
  readonly history?: Undoable;
}

export interface PanelNews {
  readonly text: string;
  readonly isProblem?: boolean;
  dismiss(): void;
}

export interface PanelState {
  readonly isOpen: boolean;
  readonly tabs: readonly EditorTab[];
  readonly current: EditorTab;
  readonly news: readonly PanelNews[];
  select(name: string): void;
  /** Comes before whatever a press in the panel does. */
  onPress(): void;
  close(): void;
}

function Panel({ game, state }: { readonly game: HTMLElement; readonly state: PanelState }): JSX.Element | null {
  const { isOpen, tabs, current, news } = state;
  const { View, Over, history } = current;
  const dock = useDock(game, {
    name: 'editor',
    isOpen,
    usualShare: (side, whole) => (side === 'right' ? Math.min(0.48, Math.max(0.25, USUAL_WIDTH / whole)) : 0.48),
  });
  useChanges(history);
  if (!isOpen) return null;
  return (
    <aside
      aria-label="Editor"
      tabIndex={-1}
      data-side={dock.side}
      style={dock.panelStyle}
      onClickCapture={state.onPress}
      onFocusOut={() => history?.endRun()}
    >
      {dock.splitter}
      {Over && <Over />}
      <div class="toolbar">
        <h2>Editor</h2>
        <Tool icon="undo" label="Undo" disabled={!history?.canUndo()} onClick={() => history?.undo()} />
        <Tool icon="redo" label="Redo" disabled={!history?.canRedo()} onClick={() => history?.redo()} />
        <Tool icon="close" label="Close Editor" onClick={state.close} />
      </div>
      <Tabbed label="What to edit" tabs={tabs.map(({ name }) => name)} current={current.name} select={state.select}>
        <View key={current.name} />
      </Tabbed>
      {news.map(({ text, isProblem, dismiss }) => (
        <div key={text} class={isProblem ? 'news problem' : 'news'}>
          <p role={isProblem ? 'alert' : 'status'}>{text}</p>
          <Tool icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      ))}
    </aside>
  );
}

/** Adds the editor to the page, to dock beside `game`. Returns what draws it. */
export function mountPanel(game: HTMLElement, stateNow: () => PanelState): () => void {
  const root = addDockRoot('editor');
  let wasOpen = false;

  // In a field too, whose own undo would know nothing of the other changes.
  addEventListener('keydown', (event) => {
    const { isOpen, current } = stateNow();
    const key = hotkeyOf(event);
    const isElsewhere = !!document.activeElement?.closest('.dock:not(#editor)');
    if (!isOpen || isElsewhere || !(event.ctrlKey || event.metaKey) || event.altKey || !['Z', 'Y'].includes(key))
      return;
    event.preventDefault();
    if (key === 'Y' || event.shiftKey) current.history?.redo();
    else current.history?.undo();
  });
  addEventListener('pointerup', () => stateNow().current.history?.endRun());

  return () => {
    const state = stateNow();
    const hadFocus = root.contains(document.activeElement);
    const isOpening = state.isOpen && !wasOpen;
    wasOpen = state.isOpen;
    render(<Panel game={game} state={state} />, root);
    // When `?edit` opens it, it takes no focus from a page that embeds the game.
    if (isOpening && navigator.userActivation.isActive) root.querySelector<HTMLElement>('aside')?.focus();
    if (!state.isOpen && hadFocus) game.querySelector('main')?.focus();
  };
}
