import { readQuery } from '../query.ts';

export const DEFAULTS_META = 'chamber-deck-defaults';

const NAMES_A_GAME = ['table', 'seed', 'rules', 'opponent', 'replay', 'scenario'];

/** The address's options over the site's defaults. A link to a game gets that game, and takes only the site's room. */
export function withDefaults(search: string, defaults: string | undefined): URLSearchParams {
  const query = readQuery(search);
  const namesAGame = NAMES_A_GAME.some((option) => query.get(option));
  for (const [option, value] of readQuery(defaults ?? '')) {
    if (!query.has(option) && (option === 'room' || !namesAGame)) query.set(option, value);
  }
  return query;
}

export function pageQuery(): URLSearchParams {
  return withDefaults(location.search, document.querySelector<HTMLMetaElement>(`[name=${DEFAULTS_META}]`)?.content);
}
