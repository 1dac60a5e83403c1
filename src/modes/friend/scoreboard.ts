// The score, small over a match and large where no match is on show.
import type { Mask } from '../../friend/terms.ts';
import type { Result, Side } from '../../play/rules.ts';
import { centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, glassOf, RADIUS, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { column, picture, row, text, type Widget } from '../../ui/widget.ts';
import { MASK_ART } from './mask-art.ts';

/** With the sides as the screen names them. */
export interface Tally {
  readonly names: Readonly<Record<Side, string>>;
  readonly masks: Readonly<Record<Side, Mask>>;
  readonly score: Readonly<Record<Result, number>>;
  readonly match: number;
}

/** The other side comes first, as its panel does. */
export function scoreLine({ names, score: { player, opponent, draw } }: Tally): string {
  return `${names.opponent} ${opponent} – ${player} ${names.player}${draw > 0 ? `, ${draw} drawn` : ''}`;
}

export function scoreCaption(tally: Tally, status: string | undefined): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.4), fill: SKIN.dialog.fill, radius: RADIUS.control };
  return row({ key: 'duel', skin, padding: [2, SPACE.m], gap: SPACE.m, alignSelf: 'center', align: 'center' }, [
    text(scoreLine(tally), { ...TYPE.small, color: COLOR.gold }),
    !!status && text(status, { ...TYPE.small, color: COLOR.ink }, { semantics: { role: 'alert' }, shrink: 1 }),
  ]);
}

export function scoreboard({ form, tight }: Shape, tally: Tally): Widget {
  const { names, masks, score, match } = tally;
  const size = form === 'flat' || tight ? 34 : 52;
  const friend = (side: Side): Widget =>
    column({ flex: 1, align: 'center', gap: 2 }, [
      picture(MASK_ART[masks[side]], size * 1.2, size),
      text(names[side], centred(TYPE.label)),
    ]);
  const semantics = { role: 'img', label: `Match ${match}. ${scoreLine(tally)}` } as const;
  const place = { width: '100%', maxWidth: 420, alignSelf: 'center' } as const;
  return row({ key: 'scoreboard', skin: SKIN.glass, padding: SPACE.s, align: 'center', semantics, ...place }, [
    friend('opponent'),
    column({ align: 'center' }, [
      text(`${score.opponent} – ${score.player}`, centred({ ...TYPE.banner, size: size * 0.65 })),
      text(`Match ${match}${score.draw > 0 ? ` · ${score.draw} drawn` : ''}`, centred(TYPE.small)),
    ]),
    friend('player'),
  ]);
}
