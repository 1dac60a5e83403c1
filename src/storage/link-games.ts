import * as v from 'valibot';
import { find, parsePlace, type TextStore } from './places.ts';
import { type LinkOptions, parseSaveKey, saveFormatOf, saveLabel } from './saves.ts';

export interface LinkGame {
  readonly tableId: string;
  readonly link: LinkOptions;
  readonly dealtAt: number;
}

const optionalText = v.optional(v.string());
const linkOptions = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ seed: optionalText, rules: optionalText, opponent: optionalText }),
);
const progress = v.object({ ...saveLabel.entries, moves: v.array(v.unknown()) });

/** A site's games that came from a link, and have been begun and not finished. The newest is first. */
export function linkGamesUnderWay(texts: TextStore, site: string): LinkGame[] {
  return [...new Set(texts.keys().map((place) => parsePlace(place).key))]
    .flatMap((key) => {
      const save = parseSaveKey(key);
      const link = v.safeParse(linkOptions, save?.link);
      if (!save || !link.success) return [];
      const { data } = find(texts, site, key, saveFormatOf(save.tableId, progress));
      return data?.moves.length && !data.isOver
        ? [{ tableId: save.tableId, link: link.output, dealtAt: data.dealtAt }]
        : [];
    })
    .sort((a, b) => b.dealtAt - a.dealtAt);
}
