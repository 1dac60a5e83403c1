import { mountInspector } from '../../inspector/panel/mount.tsx';
import { named } from '../options.ts';
import type { Premises } from './door.ts';
import { createSubject } from './subject.ts';

/** Returns what opens and closes the panel; given nothing, it toggles. */
export function startInspector(
  premises: Premises,
  errors: readonly unknown[],
  query: URLSearchParams,
): (open?: boolean) => void {
  const game = document.querySelector<HTMLElement>('#game');
  if (!game) throw new Error('index.html must hold #game');
  const viewer = named(query, 'inspect', ['stately'], (text) =>
    premises.app.send({ type: 'notify', notice: { text } }),
  );
  return mountInspector(createSubject(premises, errors), game, viewer === 'stately');
}
