import { MASK_NAMES } from '../../friend/masks.ts';
import { MASKS, type Mask } from '../../friend/terms.ts';
import { MASK_ART } from '../../modes/friend/mask-art.ts';
import { centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { column, row, text, type Widget } from '../../ui/widget.ts';

/** All the masks, in two rows. */
export function maskPicker(
  shape: Shape,
  name: string,
  chosen: Mask,
  choose: (mask: Mask) => void,
  taken?: Mask,
): Widget {
  function tile(mask: Mask): Widget {
    const pressed = mask === chosen;
    const disabled = mask === taken ? 'Your friend wears this one.' : undefined;
    const control = { label: MASK_NAMES[mask], pressed, disabled, onPress: () => choose(mask) };
    return column(
      {
        key: mask,
        flex: 1,
        control,
        opacity: disabled ? 0.35 : 1,
        skin: pressed ? SKIN.primary : SKIN.plain,
        padding: 3,
        gap: 1,
      },
      [
        column({ art: MASK_ART[mask], height: shape.form === 'wide' && !shape.tight ? 56 : 38 }),
        text(control.label, centred({ ...TYPE.small, color: pressed ? COLOR.onGold : COLOR.ink })),
      ],
    );
  }
  const half = MASKS.length / 2;
  return column({ key: name, gap: SPACE.s, semantics: { role: 'group', label: name } }, [
    text(name, TYPE.body),
    ...[MASKS.slice(0, half), MASKS.slice(half)].map((masks) => row({ gap: SPACE.s }, masks.map(tile))),
  ]);
}
