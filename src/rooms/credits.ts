// Who made a model, and on what terms, as its file says.
import type { GltfJson } from './gltf-json.ts';
import { property } from './markers.ts';

/** Longer than a title, since a licence comes with its address. */
const LONGEST_CREDIT = 500;
/** Sketchfab writes a name or a licence with its address in brackets. */
const ADDRESS_IN_BRACKETS = /\s*\(https?:\/\/\S*\)$/;

/** Each is the file's own text, whole. */
export interface Credit {
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly licence?: string;
  readonly source?: string;
}

/** Some exporters write a list of authors, or an object with a name and an address. */
function wordsIn(value: unknown, depth: number = 0): string {
  if (typeof value === 'string' || typeof value === 'number') return `${value}`.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!value || typeof value !== 'object' || depth > 1) return '';
  const parts = Object.values(value).map((part) => wordsIn(part, depth + 1));
  return parts.filter(Boolean).join(', ');
}

/** Undefined if the file says nothing of itself. */
export function creditOf({ asset }: Pick<GltfJson, 'asset'>): Credit | undefined {
  const first = (...values: readonly unknown[]): string | undefined =>
    values.map((value) => wordsIn(value).slice(0, LONGEST_CREDIT)).find(Boolean);
  const named = (...names: readonly string[]): string | undefined =>
    first(...names.map((name) => property(name, asset.extras)));
  const credit: Credit = {
    title: named('title'),
    author: named('author', 'authors', 'creator', 'artist', 'credit', 'credits', 'attribution'),
    copyright: first(asset.copyright) ?? named('copyright'),
    licence: named('license', 'licence'),
    source: named('source', 'url'),
  };
  return Object.values(credit).some(Boolean) ? credit : undefined;
}

const withoutAddress = (text: string): string => text.replace(ADDRESS_IN_BRACKETS, '');

export function bylineOf({ author, copyright }: Credit): string | undefined {
  return author ? `by ${withoutAddress(author)}` : copyright && noticeOf(copyright);
}

const noticeOf = (copyright: string): string => (/©|\(c\)|copyright/i.test(copyright) ? copyright : `© ${copyright}`);

/** All that a licence may ask to be said, a line each. `name` stands in for a title. */
export function creditLines({ title, author, copyright, licence, source }: Credit, name: string): string[] {
  const lines = [
    `"${title ?? name}"${author ? `, by ${author}` : ''}`,
    copyright && noticeOf(copyright),
    licence && `Licence: ${licence}`,
    source && `Source: ${source}`,
  ];
  return lines.filter((line): line is string => !!line);
}
