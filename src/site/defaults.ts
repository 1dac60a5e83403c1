import { readQuery } from './query.ts';

export const DEFAULTS_META = 'chamber-deck-defaults';
export const STORAGE_META = 'chamber-deck-storage';
/** A downloaded site has this, so that its visitors see the work and not the tools. */
export const VISITORS_META = 'chamber-deck-visitors';
/** A default that names the site's room, whose file may have been renamed. */
export const ROOM_TITLE = 'room-title';

/** The options that say how a table is set up. */
export const SETUP_OPTIONS = ['rules', 'opponent'] as const;
export const NAMES_A_GAME = ['table', 'seed', ...SETUP_OPTIONS, 'replay', 'scenario', 'level', 'daily', 'friend'];

/**
 * The address's options over the site's defaults. A link to a game gets that game. The site's room is left to the
 * showcase, because a scenario's and the visitor's own come before it.
 */
export function withDefaults(search: string, defaults: string | undefined): URLSearchParams {
  const [query, site] = [readQuery(search), readQuery(defaults ?? '')];
  const named = NAMES_A_GAME.filter((option) => (option === 'daily' ? query.has(option) : query.get(option)));
  // Its setup is part of a save's name, so the site's own table must have it however that table is reached.
  const isSiteTable = named.length === 1 && query.get('table')?.trim().toLowerCase() === site.get('table');
  for (const [option, value] of site) {
    const applies = named.length === 0 || (isSiteTable && SETUP_OPTIONS.some((each) => each === option));
    if (applies && !['room', ROOM_TITLE].includes(option) && !query.has(option)) query.set(option, value);
  }
  return query;
}

export function pageMeta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
}

export function siteDefaults(): URLSearchParams {
  return readQuery(pageMeta(DEFAULTS_META) ?? '');
}

/** The site's owner asks for the tools in the address. */
export function isVisitor(): boolean {
  const asked = readQuery(location.search);
  return pageMeta(VISITORS_META) !== undefined && !['tools', 'edit', 'inspect'].some((option) => asked.has(option));
}

export function pageQuery(search: string = location.search): URLSearchParams {
  return withDefaults(search, pageMeta(DEFAULTS_META));
}
