import { MASK_NAMES } from '../../../friend/masks.ts';
import type { Mask } from '../../../friend/terms.ts';
import type { GameTypes } from '../../../play/rules.ts';
import { radiance } from '../../../ui/art.ts';
import { isCramped, verdictPanel } from '../../../ui/duel-verdict.ts';
import { button, centred } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { column, type OpenPage, picture, row, text } from '../../../ui/widget.ts';
import { MASK_ART } from '../mask-art.ts';

export interface Cover {
  /** Of whoever is to take the device. */
  readonly mask: Mask;
  /** The other's name. */
  readonly giver: string;
  /** How many of the other's moves the taker has yet to be shown. */
  readonly missed: number;
  lift(skipsMissed: boolean): void;
}

/** It says nothing of what was played, so that the taker sees it happen. */
export function coverPage({ shape, menuButton }: TableUi<GameTypes>, { mask, giver, missed, lift }: Cover): OpenPage {
  const taker = MASK_NAMES[mask];
  const title = `Pass to ${taker}`;
  const small = isCramped(shape);
  const verdict = column({ art: radiance(COLOR.blue), gap: 2 }, [
    shape.form === 'tall' && !small && picture(MASK_ART[mask], 132, 110, { alignSelf: 'center' }),
    text(title, centred({ ...TYPE.banner, size: small ? 22 : 28 }), { semantics: { role: 'heading' } }),
    text(
      `${giver}, look away. ${missed > 0 ? `${taker} will see your move first.` : `It is ${taker}’s move.`}`,
      centred(small ? TYPE.detail : TYPE.body),
    ),
  ]);
  const guarded = { move: true, needsFreshPress: true };
  const take = {
    ...guarded,
    label: `I Am ${taker}`,
    tone: 'primary',
    hotkey: 'C',
    onPress: () => lift(false),
  } as const;
  // For a friend who watched it over a shoulder. A single move is over too soon to be worth skipping.
  const skip = missed > 1 && { ...guarded, label: 'Skip to My Turn', hotkey: 'K', onPress: () => lift(true) };
  const next = [
    row({ gap: SPACE.s }, [button(shape, take, { flex: 1.3 }), skip && button(shape, skip, { flex: 1 }), menuButton]),
  ];
  return { dialog: verdictPanel(shape, title, { verdict, next }) };
}
