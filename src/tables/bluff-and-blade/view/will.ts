import { times } from '../../../play/lists.ts';
import type { Side } from '../../../play/rules.ts';
import type { ViewState } from '../../../play/view-state.ts';
import { glyph } from '../../../ui/art.ts';
import { centred } from '../../../ui/kit.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, fade, RADIUS, SPACE, TYPE, washOf } from '../../../ui/theme.ts';
import { column, picture, row, type Skin, text, type Widget } from '../../../ui/widget.ts';
import { type Bluff, MAX_WILL } from '../rules/types.ts';
import { HUE } from './card-faces.ts';
import { listed } from './words.ts';

const FLAME =
  'M270 8c-6 130 150 190 150 336a164 160 0 0 1-328 0c0-60 30-100 62-134 4 40 18 62 40 74-10-110 10-200 76-276Z';

export const TRACKER_SWITCH = 'bluff-and-blade.tracker';

/** On for a first match, then by choice. Two friends both have it. */
export function isTracking({ switches, isNewcomer, aside }: TableUi<Bluff>): boolean {
  return !!aside?.isFriendly || (switches[TRACKER_SWITCH] ?? isNewcomer);
}

/** A dark chip that stays legible on a picture. */
export function chipOf(accent: string): Skin {
  return { ...washOf(accent, RADIUS.round), fill: [fade(COLOR.night, 0.9), fade(COLOR.night, 0.9)] };
}

export function costChip(cost: number, size: number, props: Widget = {}): Widget {
  return row({ skin: chipOf(HUE.will), padding: [1, 5], gap: 1, align: 'center', ...props }, [
    picture(glyph(FLAME, HUE.will), size - 2),
    text(`${cost}`, { ...TYPE.small, size, color: HUE.will }),
  ]);
}

function ownWill(will: number, size: number): Widget[] {
  const pip = (index: number): Widget =>
    picture(index < will ? glyph(FLAME, '#ffe9a8', '#ff8a2a') : glyph(FLAME, fade(COLOR.faint, 0.35)), size);
  return [text(`Will ${will}`, { ...TYPE.body, size, color: HUE.will }), row({}, times(MAX_WILL, pip))];
}

/** A place for each value from 0 up. One that has been ruled out shrinks to a dot. */
function tracker(possible: readonly number[], size: number): Widget {
  const cell = (value: number): Widget =>
    column({ width: size + 1, skin: possible.includes(value) ? washOf(HUE.insight, 3) : undefined }, [
      possible.includes(value)
        ? text(`${value}`, centred({ ...TYPE.small, size, color: HUE.insight }))
        : text('·', centred({ ...TYPE.small, size })),
    ]);
  return row({ gap: 1 }, times(MAX_WILL + 1, cell));
}

/** A side's Will as the player knows it, and under it what anyone could work out. */
export function willMeters({ view }: ViewState<Bluff>, ui: TableUi<Bluff>, side: Side): Widget {
  const roomy = ui.shape.form === 'wide' && !ui.shape.tight;
  const [large, small] = roomy ? [17, 14] : [14, 12];
  const { possibleWills } = view.sides[side];
  const own = side === 'player';
  const [caption, short] = own ? ['Your Will is seen as', 'Seen as'] : ['Their Will may be', 'May be'];
  const line = (label: string, children: readonly Widget[]): Widget =>
    row({ gap: SPACE.xs + 1, align: 'center', semantics: { role: 'img', label } }, children);
  return column({ flex: 1, gap: roomy ? 2 : 0, align: own ? 'end' : 'start' }, [
    own
      ? line(`Your Will is ${view.will} of ${MAX_WILL}`, ownWill(view.will, large))
      : line('Their Will is hidden', [text('Will hidden', { ...TYPE.detail, size: large })]),
    isTracking(ui) &&
      line(`${caption} ${listed(possibleWills)}`, [
        text(roomy ? caption : short, { ...TYPE.small, size: small }),
        tracker(possibleWills, small),
      ]),
  ]);
}
