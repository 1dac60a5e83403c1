import { COLOR, RADIUS, SKIN, SPACE } from '../../../ui/theme.ts';
import { type Child, column, text, type Widget } from '../../../ui/widget.ts';
import { dailySeed, isShared } from '../meta/profile.ts';
import { small } from './pictures.ts';
import type { RogueUi } from './rogue-ui.ts';

/** The day whose daily run this is. A later run from the same seed is another run. */
function dayOf({ ui: { origin }, viewState }: RogueUi): Date | undefined {
  const day = new Date(origin.seed.slice(-'YYYY-MM-DD'.length));
  const isDaily = !Number.isNaN(day.getTime()) && dailySeed(day) === origin.seed;
  return isDaily && origin.match === 1 && isShared(viewState.setup) ? day : undefined;
}

/** Says that the run is the daily one, and of which day. */
export function dailyLabel(rogue: RogueUi): Child {
  const day = dayOf(rogue);
  if (!day) return false;
  const [, date, month, year] = day.toUTCString().split(' ');
  const label = `Daily Run of ${Number(date)} ${month} ${year}`;
  const words = rogue.roomy ? label : `Daily ${Number(date)} ${month}`;
  return text(words, small(COLOR.gold, rogue.roomy ? 13.5 : 12), { semantics: { role: 'img', label } });
}

/** The label in a panel of its own, for a fight, whose panels have no room for it. */
export function dailyTag(rogue: RogueUi, props: Widget): Child {
  const label = dailyLabel(rogue);
  const skin = { ...SKIN.glass, radius: RADIUS.control };
  return label && column({ key: 'daily', skin, padding: [2, SPACE.s], ...props }, [label]);
}
