import { illustration } from './art.ts';
import { centred } from './kit.ts';
import { glassOf, SPACE, TYPE } from './theme.ts';
import { type Art, column, picture, row, text, type Widget } from './widget.ts';

/** What a duel's card looks like. */
export interface Face {
  readonly name: string;
  readonly icon: string;
  /** The colour of its picture. */
  readonly hue: string;
}

export const artOf = ({ icon, hue }: Face): Art => illustration(icon, hue);

/** A card that has been played, turned up beside the table. Its picture gives way where there is no room. */
export function playedCard(key: string, face: Face, large: boolean): Widget {
  return column(
    {
      key,
      skin: glassOf(face.hue, 0.6),
      padding: SPACE.s,
      gap: SPACE.xs,
      width: large ? 116 : 76,
      shrink: 1,
      align: 'center',
      motion: { enter: 'deal', exit: 'fade' },
    },
    [
      picture(artOf(face), large ? 104 : 64, large ? 116 : 60, { shrink: 1 }),
      text(face.name, centred({ ...TYPE.label, size: large ? 14 : 12 })),
    ],
  );
}

/** A card with its small print, for reading. */
export function smallPrint(face: Face, words: string): Widget {
  return row({ gap: SPACE.m, align: 'center' }, [
    picture(artOf(face), 54, 68),
    column({ shrink: 1, gap: 2 }, [text(face.name, TYPE.label), text(words, TYPE.detail)]),
  ]);
}
