import type { AppActor } from '../machine.ts';

export interface NewsItem {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** What the showcase last had to say. Each piece replaces the one before, which it has made untrue. */
export interface News {
  /** For the showcase's own screens, which hide the app's notices. */
  latest(): NewsItem | undefined;
  say(text: string): void;
  complain(text: string): void;
  /** What was said is out of date. */
  clear(): void;
}

/** News becomes a notice as well, unless `hasOwnScreen` says that it is being shown already. */
export function createNews(app: AppActor, redraw: () => void, hasOwnScreen: () => boolean): News {
  let latest: NewsItem | undefined;
  let isNoticed = false;

  function publish(next: NewsItem | undefined): void {
    if (latest && isNoticed) app.send({ type: 'dismiss', notice: latest });
    [latest, isNoticed] = [next, !hasOwnScreen()];
    if (next && isNoticed) app.send({ type: 'notify', notice: { text: next.text } });
    redraw();
  }

  const isUndismissed = (): boolean => app.getSnapshot().context.notices.some(({ text }) => text === latest?.text);

  app.subscribe(() => {
    // News goes with the page that showed it.
    if (!isNoticed && !hasOwnScreen()) latest = undefined;
  });
  return {
    latest: () => (!isNoticed || (latest?.isProblem && isUndismissed()) ? latest : undefined),
    say: (text) => publish({ text }),
    complain: (text) => publish({ text, isProblem: true }),
    clear: () => latest && publish(undefined),
  };
}
