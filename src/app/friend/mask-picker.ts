import ghost from 'icon:floating-ghost';
import toad from 'icon:frog-prince';
import jester from 'icon:jester-hat';
import doctor from 'icon:plague-doctor-profile';
import crown from 'icon:queen-crown';
import raven from 'icon:raven';
import helm from 'icon:visored-helm';
import witch from 'icon:witch-face';
import { MASK_NAMES } from '../../friend/masks.ts';
import { MASKS, type Mask } from '../../friend/terms.ts';
import { illustration } from '../../ui/art.ts';
import { centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Art, column, row, text, type Widget } from '../../ui/widget.ts';

export const MASK_ART: Readonly<Record<Mask, Art>> = {
  harlequin: illustration(jester, COLOR.gold),
  'plague-doctor': illustration(doctor, '#a9e4f2'),
  'red-duchess': illustration(crown, COLOR.red),
  'toad-banker': illustration(toad, COLOR.green),
  witch: illustration(witch, '#c39bff'),
  'knight-nit': illustration(helm, COLOR.muted),
  'magpie-fence': illustration(raven, COLOR.blue),
  'railbird-ghost': illustration(ghost, '#8ff0e0'),
};

/** All the masks, in two rows. */
export function maskPicker(shape: Shape, name: string, chosen: Mask, choose: (mask: Mask) => void): Widget {
  function tile(mask: Mask): Widget {
    const pressed = mask === chosen;
    const control = { label: MASK_NAMES[mask], pressed, onPress: () => choose(mask) };
    return column({ key: mask, flex: 1, control, skin: pressed ? SKIN.primary : SKIN.plain, padding: 3, gap: 1 }, [
      column({ art: MASK_ART[mask], height: shape.form === 'wide' && !shape.tight ? 56 : 38 }),
      text(control.label, centred({ ...TYPE.small, color: pressed ? COLOR.onGold : COLOR.ink })),
    ]);
  }
  const half = MASKS.length / 2;
  return column({ key: name, gap: SPACE.s, semantics: { role: 'group', label: name } }, [
    text(name, TYPE.body),
    ...[MASKS.slice(0, half), MASKS.slice(half)].map((masks) => row({ gap: SPACE.s }, masks.map(tile))),
  ]);
}
