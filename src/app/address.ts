import type { Core } from './core.ts';

/** Keeps `replay=` in the address for just as long as it is watched, so that a reload shows the same as before it. */
export function followInAddress({ app, standIns }: Core): void {
  app.subscribe(() => {
    const url = new URL(location.href);
    const link = standIns.stack().find(({ kind }) => kind === 'replay')?.options?.replay;
    if (link) url.searchParams.set('replay', link);
    else url.searchParams.delete('replay');
    if (url.href !== location.href) history.replaceState(history.state, '', url);
  });
}
