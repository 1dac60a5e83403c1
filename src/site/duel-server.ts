import { pageMeta, siteDefaults } from './defaults.ts';

/** The game's own server adds this to the page that it serves. */
const SERVER_META = 'chamber-deck-server';
export const SERVER_OPTION = 'server';

/**
 * The full address of the server for duels by link, if the site has one. It is never taken from the page's address: a link
 * could then send a seat's token anywhere.
 */
export function duelServer(): string | undefined {
  const named = siteDefaults().get(SERVER_OPTION)?.trim();
  // People leave off a folder's last slash.
  const address = named ? named.replace(/\/?$/, '/') : pageMeta(SERVER_META);
  return address && Object.assign(document.createElement('a'), { href: address }).href;
}
