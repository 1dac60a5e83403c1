import { photograph } from '../rooms/photograph.ts';
import type { RoomSwitcher } from '../rooms/room-switcher.ts';
import { tourOf } from '../rooms/tour/tour.ts';
import type { Stage } from '../stage/stage.ts';
import { POSTER_SIZE } from './front-page.ts';
import type { SiteContent } from './show.ts';

/** Its settings are filled in, so that visitors find the room as its designer saw it, and wait for no choice to be made. */
export async function roomForSite(stage: Stage, switcher: RoomSwitcher): Promise<Pick<SiteContent, 'room' | 'poster'>> {
  const room = switcher.room();
  const { arrangement } = room;
  const design = arrangement && { ...arrangement.design, settings: await arrangement.filled() };
  const [opening] = (await tourOf(room)).shots;
  return { room: { ...room, design }, poster: opening && (await photograph(stage, switcher, opening, POSTER_SIZE)) };
}
