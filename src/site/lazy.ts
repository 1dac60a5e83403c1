// All of embedding and offline play that loads with the game.
import { MANIFEST_FILE } from './build.ts';
import type { Embed, EmbedDeps } from './embed.ts';

/** Undefined outside a frame. What the host says while the code loads is heard afterwards, in order. */
export function awaitHost(deps: EmbedDeps): Promise<Embed> | undefined {
  if (parent === window) return undefined;
  const embed = import('./embed.ts').then(({ joinHost }) => joinHost(deps));
  addEventListener('message', (message) => embed.then(({ hear }) => hear(message)));
  return embed;
}

/** Not in index.html, where the browser would fetch it and its icon ahead of the first screen. */
export function offerInstall(): void {
  if (import.meta.env.PROD)
    document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: MANIFEST_FILE }));
}

export function startOffline(): void {
  // Where a service worker is not allowed, the game plays just as well online.
  if (import.meta.env.PROD) import('./offline.ts').then(({ keepOffline }) => keepOffline()).catch(() => {});
}
