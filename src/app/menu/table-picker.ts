import type { GameTypes } from '../../play/rules.ts';
import { LISTINGS, type TableListing } from '../../tables/browser.ts';
import { centred } from '../../ui/kit.ts';
import type { TableUi } from '../../ui/table-view.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { column, row, text, type Widget } from '../../ui/widget.ts';

import { POSTERS } from './posters.ts';

/** An illustrated tile for each table. The one in play is filled. */
export function tablePicker({ shape }: TableUi<GameTypes>, current: string, pick: (id: string) => void): Widget {
  const { form, tight } = shape;
  const picture = { wide: { height: 148 }, tall: { height: tight ? 64 : 88 }, flat: { width: 58, height: 52 } }[form];
  const nameStyle = {
    ...TYPE.label,
    ...(form === 'wide' ? { size: 17 } : { size: 12.5, spacing: tight && form === 'tall' ? -0.7 : -0.2 }),
  };

  function tile({ id, name, tagline }: TableListing): Widget {
    const pressed = id === current;
    const [ink, muted] = pressed ? [COLOR.onGold, COLOR.onGold] : [COLOR.ink, COLOR.muted];
    const control = { label: `${name}. ${tagline}`, pressed, onPress: () => pick(id) };
    return (form === 'flat' ? row : column)(
      { key: id, flex: 1, control, skin: pressed ? SKIN.primary : SKIN.plain, padding: tight ? 2 : 3 },
      [
        column({ art: POSTERS[id], ...picture }),
        column({ grow: 1, shrink: 1, justify: 'center', padding: [SPACE.xs, 0] }, [
          text(name, centred({ ...nameStyle, color: ink })),
          text(tagline, centred({ ...(form === 'wide' ? TYPE.detail : TYPE.small), color: muted })),
        ]),
      ],
    );
  }

  return row(
    { key: 'tables', gap: tight ? SPACE.xs : SPACE.s, semantics: { role: 'group', label: 'Table' } },
    LISTINGS.map(tile),
  );
}
