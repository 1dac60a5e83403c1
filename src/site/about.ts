import { pageMeta } from './defaults.ts';

export const CREDIT_META = 'chamber-deck-credit';

/** What a downloaded site says of itself. */
export interface About {
  readonly title: string;
  readonly byline?: string;
  readonly link?: string;
  readonly description?: string;
  /** One for each model, in lines. */
  readonly credits: readonly string[];
}

/** Read from the page's ordinary tags, which its owner may edit. */
export function siteAbout(): About {
  const all = (selector: string): HTMLMetaElement[] => [...document.querySelectorAll<HTMLMetaElement>(selector)];
  const link = document.querySelector<HTMLLinkElement>('link[rel=author]')?.href;
  return {
    title: all('meta[property="og:title"]')[0]?.content ?? document.title,
    byline: pageMeta('author'),
    link: link && /^https?:/.test(link) ? link : undefined,
    description: pageMeta('description'),
    credits: all(`meta[name=${CREDIT_META}]`).map(({ content }) => content),
  };
}
