import type { EditorTab } from '../../editor/panel.tsx';
import type { EditorHost } from './host.ts';

/** The Scenario and Level tabs. */
export function formTabs(_host: EditorHost): EditorTab[] {
  return [];
}
