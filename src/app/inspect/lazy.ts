// All of the inspector that loads with the game.
import { notLoadedNotice } from '../../modes/notices.ts';
import { isVisitor } from '../../site/defaults.ts';
import { isInspectorKey } from '../../ui/hotkeys.ts';
import type { InspectorDeps } from './subject.ts';

const ERRORS_KEPT = 20;

/** Loads the inspector when the address, the menu or its key asks for it. */
export function offerInspector(query: URLSearchParams, deps: InspectorDeps): void {
  const errors: unknown[] = [];
  const keep = (error: unknown): unknown => errors.push(error) > ERRORS_KEPT && errors.shift();
  let loading: Promise<(open?: boolean) => void> | undefined;

  function toggle(open?: boolean): void {
    loading ??= import('./start.ts').then(({ startInspector }) => startInspector(deps, errors, query));
    loading.then(
      (setOpen) => setOpen(open),
      (error) => {
        loading = undefined;
        deps.app.send({ type: 'notify', notice: notLoadedNotice('inspector', error) });
      },
    );
  }

  addEventListener('error', ({ error }) => error && keep(error));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('keydown', (event) => {
    const isTyping = document.activeElement?.matches('textarea,[type=search],main input');
    if (isInspectorKey(event) && !event.repeat && !isTyping && !isVisitor()) toggle();
  });
  deps.app.on('inspect', () => toggle(true));
  if (query.has('inspect')) toggle(true);
}
