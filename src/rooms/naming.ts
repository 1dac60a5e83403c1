import { bylineOf, creditLines, creditOf } from './credits.ts';
import type { Findings, LoadedRoom } from './loaded-room.ts';
import { textProperty } from './markers.ts';
import type { Model } from './model.ts';
import { LONGEST_TEXT, type RoomSettings } from './settings.ts';

/** The settings come first, then the custom properties, and then what the file says of itself. */
export function nameRoom(
  { json, extras }: Pick<Model, 'json' | 'extras'>,
  settings: RoomSettings,
  fileTitle: string,
  { assumed }: Findings,
): Pick<LoadedRoom, 'title' | 'byline' | 'link' | 'credits'> {
  const credit = creditOf(json);
  const title = settings.title ?? textProperty('title', ...extras) ?? credit?.title;
  const byline = settings.byline ?? textProperty('byline', ...extras) ?? (credit && bylineOf(credit));
  if (!title) assumed.push('No title: the file name stands in.');
  return {
    title: (title ?? fileTitle).slice(0, LONGEST_TEXT),
    byline: byline?.slice(0, LONGEST_TEXT),
    link: settings.link,
    credits: credit && creditLines(credit, title ?? fileTitle),
  };
}
