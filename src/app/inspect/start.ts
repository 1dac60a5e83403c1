import { mountInspector } from '../../inspector/panel/mount.tsx';
import { named } from '../options.ts';
import { createSubject, type InspectorDeps } from './subject.ts';

/** Returns what opens and closes the panel; given nothing, it toggles. */
export function startInspector(
  deps: InspectorDeps,
  errors: readonly unknown[],
  query: URLSearchParams,
): (open?: boolean) => void {
  const game = document.querySelector<HTMLElement>('#game');
  if (!game) throw new Error('index.html must hold #game');
  const viewer = named(query, 'inspect', ['stately'], (text) => deps.app.send({ type: 'notify', notice: { text } }));
  return mountInspector(createSubject(deps, errors), game, viewer === 'stately');
}
