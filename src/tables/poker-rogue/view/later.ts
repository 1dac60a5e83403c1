import icons from 'icons-named-in:../content/events,../content/skills.ts,../content/starts.ts,../rules/describe.ts';
import type { Staging, StagingKit } from '../../../ui/staging.ts';
import { RELIC_ICONS } from '../../relic-icons.ts';
import type { Rogue } from '../rules/game-types.ts';
import { loadPages } from './pages.ts';
import { addIcons } from './pictures.ts';

/** Brings in what the first screen can do without: most of the icons, and the pages before they are asked for. */
export function createStaging({ redraw }: StagingKit<Rogue>): Staging<Rogue> {
  addIcons({ ...RELIC_ICONS, ...icons });
  redraw();
  loadPages().catch(console.warn);
  return { show(): void {} };
}
