import { COLOR, SKIN, SPACE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import type { RelicId } from '../../content/ids.ts';
import { nameOf } from '../../rules/describe.ts';
import { counted, entry, relicFace } from '../entries.ts';
import { EMBLEMS, icon, plate, small } from '../pictures.ts';
import { pageOpener } from '../rogue-ui.ts';
import type { FightUi } from './fight-ui.ts';

const MOST_IN_A_TOOLTIP = 4;
const MOST_NAMED = 24;
const GRID = { plate: 44, rows: 4 };
/** A strip's icons, from one row of large ones to two of small. */
const STRIP = { large: 26, small: 17, gap: 2 };

/** A seized relic is dimmed and padlocked. The staging finds the one that acts by its key. */
function relicPicture({ fight }: FightUi, id: RelicId, size: number, draw: typeof icon): Widget {
  const face = relicFace(id);
  const isSeized = fight.seized.includes(id);
  return column({ key: `relic ${id}`, width: size, height: size }, [
    { ...draw(face, face.hue, size), opacity: isSeized ? 0.3 : 1 },
    isSeized && { ...icon(EMBLEMS.locked, COLOR.red, size * 0.7), pin: { bottom: 0, right: 0 } },
  ]);
}

const labelOf = ({ fight }: FightUi, id: RelicId): string =>
  `${nameOf(id)}${fight.seized.includes(id) ? ', seized' : ''}`;

/** The relics in the order that they act, as one button that opens the build. */
export function relicStrip(rogue: FightUi, width: number): Widget {
  const { relics } = rogue.view;
  const perRow = (size: number): number => Math.floor((width - 2 * SPACE.s + STRIP.gap) / (size + STRIP.gap));
  const size = relics.length <= perRow(STRIP.large) ? STRIP.large : STRIP.small;
  const room = 2 * perRow(size);
  const shown = relics.length > room ? relics.slice(0, room - 2) : relics;
  const named = relics.slice(0, MOST_NAMED).map((id) => labelOf(rogue, id));
  if (relics.length > MOST_NAMED) named.push(`and ${relics.length - MOST_NAMED} more`);
  const tooltip =
    relics.length > 0 && relics.length <= MOST_IN_A_TOOLTIP
      ? column(
          { gap: SPACE.s },
          relics.map((id) => entry({ ...relicFace(id), name: labelOf(rogue, id) }, 32)),
        )
      : text(named.join('; ') || 'Your deck and skills.', small(COLOR.ink, 13.5));
  const seized = rogue.fight.seized.map((id) => `. ${labelOf(rogue, id)}`).join('');
  const label = `Build: ${counted(relics.length, 'relic')}${seized}`;
  const control = { label, hotkey: 'B', tooltip, onPress: pageOpener(rogue, 'build') };
  return column({ key: 'relics', control, skin: SKIN.glass, flex: 1, padding: [0, SPACE.s], justify: 'center' }, [
    row({ wrap: true, gap: STRIP.gap, align: 'center', justify: 'center' }, [
      ...shown.map((id) => relicPicture(rogue, id, size, icon)),
      shown.length < relics.length && text(`+${relics.length - shown.length}`, small(COLOR.ink)),
      relics.length === 0 && icon(EMBLEMS.build, COLOR.gold, 18),
      relics.length === 0 && text('Build', small(COLOR.ink)),
    ]),
  ]);
}

/** Each relic as a button of its own, where there is room for that. */
export function relicPlates(rogue: FightUi, width: number): Child {
  const perRow = Math.floor((width + SPACE.s) / (GRID.plate + SPACE.s));
  const buttons = rogue.view.relics.slice(0, GRID.rows * perRow).map((id) => ({
    ...relicPicture(rogue, id, GRID.plate, plate),
    control: { label: labelOf(rogue, id), tooltip: entry(relicFace(id)), onPress: pageOpener(rogue, 'build') },
  }));
  return row({ key: 'plates', wrap: true, gap: SPACE.s }, buttons);
}
