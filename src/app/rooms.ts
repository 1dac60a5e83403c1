import parlourUrl from '../../assets/rooms/parlour.glb?url';
import { download } from '../stage/gltf.ts';
import { loadBuiltInRoom, type Room } from '../stage/room.ts';
import type { Stage } from '../stage/stage.ts';
import { messageOf } from './notices.ts';

/** The designer's room at `address`, or the built-in one if none is named or it cannot be used. */
export async function loadRoom(
  { scene, surfaces }: Stage,
  address: string | undefined,
  complain: (text: string) => void,
): Promise<Room> {
  if (address) {
    try {
      const { loadDesignerRoom } = await import('../stage/designer-room.ts');
      return await loadDesignerRoom(address, scene);
    } catch (error) {
      complain(`That room could not be used. ${messageOf(error)}`);
    }
  }
  return loadBuiltInRoom(await download(parlourUrl), scene, surfaces);
}
