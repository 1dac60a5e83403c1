import { centred } from '../../../../ui/kit.ts';
import { SPACE, TYPE } from '../../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../../ui/widget.ts';
import { LOADOUTS } from '../../content/starts.ts';
import type { KnownRun, Profile } from '../../meta/profile.ts';
import { nameOf } from '../../rules/describe.ts';
import { counted, foeFace, loadoutFace } from '../entries.ts';
import { EMBLEMS, type Emblem, small } from '../pictures.ts';

// How a finished run, and a profile, are told.

export function fateOf({ end, by }: Pick<KnownRun, 'end' | 'by'>): string {
  const foe = by ? nameOf(by) : 'the house';
  const won = by ? `Beat the house, and played on until ${foe}` : 'Beat the house';
  return { won, fell: `Fell to ${foe}`, outlasted: `Outlasted by ${foe}`, abandoned: 'Abandoned' }[end];
}

/** A laurel wreath for a win, or else the enemy that ended the run. */
export function emblemOf({ end, by, loadout }: Pick<KnownRun, 'end' | 'by' | 'loadout'>): Emblem {
  return end === 'won' ? EMBLEMS.victory : by ? foeFace(by) : loadout ? loadoutFace(loadout) : EMBLEMS.locked;
}

export const startOf = ({ loadout, difficulty }: Pick<KnownRun, 'loadout' | 'difficulty'>): string =>
  `${loadout ? LOADOUTS[loadout].name : 'A loadout from another release'}${difficulty > 0 ? `, difficulty ${difficulty}` : ''}`;

export const worthOf = ({ markers, unlocked, credited, wins }: Profile): string =>
  `${counted(markers, 'Marker')}, ${counted(unlocked.length, 'unlock')}, ${counted(credited.length, 'run')} and ${counted(wins, 'win')}`;

export function figuresRow(figures: readonly (readonly [name: string, value: string])[]): Widget {
  return row(
    { gap: SPACE.xs },
    figures.map(([name, value]) =>
      column({ grow: 1, semantics: { role: 'img', label: `${name}: ${value}` } }, [
        text(value, centred({ ...TYPE.heading, size: 19 })),
        text(name, centred(small())),
      ]),
    ),
  );
}
