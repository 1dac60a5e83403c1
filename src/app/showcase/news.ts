import type { Venue } from './door.ts';

export interface Bulletin {
  readonly text: string;
  readonly isProblem?: boolean;
}

/** What the showcase last had to say. Each piece replaces the one before, which it has made untrue. */
export interface News {
  /** For the showcase's own screens, which hide the app's notices. */
  latest(): Bulletin | undefined;
  say(text: string | undefined): void;
  complain(text: string): void;
}

/** News becomes a notice as well, unless `hasOwnScreen` says that it is being shown already. */
export function createNews({ app, render }: Venue, hasOwnScreen: () => boolean): News {
  let latest: Bulletin | undefined;
  let isNoticed = false;

  function publish(next: Bulletin | undefined): void {
    if (latest && isNoticed) app.send({ type: 'dismiss', notice: latest });
    [latest, isNoticed] = [next, !hasOwnScreen()];
    if (next && isNoticed) app.send({ type: 'notify', notice: { text: next.text } });
    render();
  }

  app.subscribe(() => {
    // Good news goes with the page that showed it. A problem stays until something replaces it.
    if (!isNoticed && !latest?.isProblem && !hasOwnScreen()) latest = undefined;
  });
  return {
    latest: () => (latest?.isProblem || !isNoticed ? latest : undefined),
    say: (text) => publish(text ? { text } : undefined),
    complain: (text) => publish({ text, isProblem: true }),
  };
}
