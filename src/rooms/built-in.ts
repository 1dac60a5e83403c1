import { Vector3 } from '@babylonjs/core/pure.js';
import backRoomUrl from '../../assets/rooms/back-room.glb?url';
import backRoomWingsUrl from '../../assets/rooms/back-room-wings.glb?url';
import cellarUrl from '../../assets/rooms/cellar.glb?url';
import cellarWingsUrl from '../../assets/rooms/cellar-wings.glb?url';
import clockTowerUrl from '../../assets/rooms/clock-tower.glb?url';
import clockTowerWingsUrl from '../../assets/rooms/clock-tower-wings.glb?url';
import foyerUrl from '../../assets/rooms/foyer.glb?url';
import foyerWingsUrl from '../../assets/rooms/foyer-wings.glb?url';
import parlourUrl from '../../assets/rooms/parlour.glb?url';
import parlourWingsUrl from '../../assets/rooms/parlour-wings.glb?url';
import pondUrl from '../../assets/rooms/pond.glb?url';
import pondWingsUrl from '../../assets/rooms/pond-wings.glb?url';
import vaultUrl from '../../assets/rooms/vault.glb?url';
import vaultWingsUrl from '../../assets/rooms/vault-wings.glb?url';
import { download, loadBuiltIn } from '../stage/gltf.ts';
import { type LightRig, PARLOUR_RIG, type Triple } from '../stage/light-rig.ts';
import { loadBakedRoom } from '../stage/room.ts';
import type { Stage } from '../stage/stage.ts';
import { readGltfJson } from './gltf-json.ts';
import { costsOf, type LoadedRoom, type TourStop } from './loaded-room.ts';
import type { ROOM_IDS } from './names.ts';
import { USUAL_FOV } from './viewpoints.ts';

/** Pale light over teal mist. */
const POND_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.35, 1.25, 1.1],
  ambient: [0.06, 0.13, 0.15],
  fog: [0.045, 0.125, 0.145],
};

/** Firelight in red smoke. */
const VAULT_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.55, 1.05, 0.66],
  ambient: [0.15, 0.045, 0.02],
  fog: [0.055, 0.018, 0.014],
};

/** A bare bulb, with neon in the shadows. */
const BACK_ROOM_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.3, 1.28, 0.98],
  ambient: [0.075, 0.04, 0.11],
  fog: [0.022, 0.036, 0.044],
};

/** Gaslight on marble, in a plum night. */
const FOYER_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.5, 1.2, 0.86],
  ambient: [0.09, 0.055, 0.085],
  fog: [0.045, 0.026, 0.046],
};

/** A candle's worth of warmth, in cold green damp. */
const CELLAR_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.5, 1.2, 0.85],
  ambient: [0.03, 0.095, 0.07],
  fog: [0.016, 0.042, 0.032],
};

/** Moonlight. */
const CLOCK_TOWER_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.4, 1.25, 1.1],
  ambient: [0.06, 0.09, 0.19],
  fog: [0.026, 0.036, 0.075],
};

export interface BuiltInRoom {
  readonly id: (typeof ROOM_IDS)[number];
  readonly label: string;
  readonly title: string;
  readonly url: string;
  readonly wingsUrl: string;
  readonly rig: LightRig;
  readonly stops: readonly TourStop[];
}

function stop(eye: Triple, target: Triple, caption: string): TourStop {
  return { eye: new Vector3(...eye), target: new Vector3(...target), fov: USUAL_FOV, caption };
}

export const BUILT_IN_ROOMS: readonly [BuiltInRoom, ...BuiltInRoom[]] = [
  {
    id: 'parlour',
    label: 'Parlour',
    title: 'The Back Parlour',
    url: parlourUrl,
    wingsUrl: parlourWingsUrl,
    rig: PARLOUR_RIG,
    stops: [
      stop([2.6, 1.5, 3.4], [0, -0.2, -0.8], 'One warm lamp, long after closing time.'),
      stop([0.9, 0.55, 0.9], [2.4, -0.1, -2], 'The bar is stocked. Nobody is drinking.'),
      stop([-1.1, 0.75, 1.7], [0, 0.35, -1], 'The seat across the table is always taken.'),
    ],
  },
  {
    id: 'pond',
    label: 'Pond',
    title: 'The Lantern Pond',
    url: pondUrl,
    wingsUrl: pondWingsUrl,
    rig: POND_RIG,
    stops: [
      stop([-2.2, 1.3, 4.6], [0, 0, -0.7], 'A deck on still water, in the mist before dawn.'),
      stop([2.6, 0.25, 3.1], [2.1, -0.55, -0.6], 'One lantern is set afloat for every game lost.'),
      stop([0.9, 0.6, 2.3], [0, 0.4, -1.4], 'Whoever came through the gate has the first move.'),
    ],
  },
  {
    id: 'vault',
    label: 'Vault',
    title: 'The Ember Vault',
    url: vaultUrl,
    wingsUrl: vaultWingsUrl,
    rig: VAULT_RIG,
    stops: [
      stop([0.2, 3, 4.4], [0, -0.35, -0.3], 'An island of stone, far under the city.'),
      stop([1.5, 0.45, 2.3], [1.75, -0.55, -0.6], 'The house keeps its winnings near the fire.'),
      stop([-1.2, 0.6, 1.9], [0.1, 0.25, -1.2], 'There is no bridge. Finish the game.'),
    ],
  },
  {
    id: 'back-room',
    label: 'The Back Room',
    title: 'The Back Room',
    url: backRoomUrl,
    wingsUrl: backRoomWingsUrl,
    rig: BACK_ROOM_RIG,
    stops: [
      stop([-2.4, 1.3, 3.3], [0, -0.1, -0.9], 'Past the kitchens, through the door marked Brooms.'),
      stop([0.9, 0.6, 1], [2.2, -0.1, -2], 'The house never runs short of money.'),
      stop([1, 0.7, 1.8], [-0.2, 0.3, -1.2], 'The blind has not been raised in years.'),
    ],
  },
  {
    id: 'foyer',
    label: 'Foyer',
    title: 'The Foyer',
    url: foyerUrl,
    wingsUrl: foyerWingsUrl,
    rig: FOYER_RIG,
    stops: [
      stop([-1.5, 1.7, 2.9], [0.5, -0.1, -1.6], 'Come in out of the rain. You are expected.'),
      stop([-0.9, 0.6, 0.9], [-2.3, 0, -2.2], 'There is a key for every guest who stayed.'),
      stop([0, 1.5, 2.4], [0, 0.1, -1.8], 'Two doors, and both lead further in.'),
    ],
  },
  {
    id: 'cellar',
    label: 'Cellar',
    title: 'The Cellar',
    url: cellarUrl,
    wingsUrl: cellarWingsUrl,
    rig: CELLAR_RIG,
    stops: [
      stop([-2, 1, 3.4], [0, 0, -1], 'Forty steps down, where nobody hears the steel.'),
      stop([0.9, 0.5, 1], [2.3, -0.2, -2.2], 'Some of these were laid down by the losers.'),
      stop([0.9, 1, 1.8], [0.3, 0.1, -1.8], 'The grating is the only way out, and it is barred.'),
    ],
  },
  {
    id: 'clock-tower',
    label: 'Clock Tower',
    title: 'The Clock Tower',
    url: clockTowerUrl,
    wingsUrl: clockTowerWingsUrl,
    rig: CLOCK_TOWER_RIG,
    stops: [
      stop([2, 1, 3.6], [0, 0.2, -1.2], 'The top of the House, behind the face that it shows the town.'),
      stop([-0.8, 0.5, 1.1], [-2.2, 0, -1.9], 'Every wheel is wound by what is owed.'),
      stop([0, 1.5, 2.2], [0, 0.3, -1.6], 'It has been nearly dawn for years.'),
    ],
  },
];

export async function loadBuiltInRoom(
  builtIn: BuiltInRoom,
  { scene, materials }: Pick<Stage, 'scene' | 'materials'>,
): Promise<LoadedRoom> {
  const { id, title, url, wingsUrl, rig, stops } = builtIn;
  const bytes = await download(url);
  const room = { ...(await loadBakedRoom(bytes, scene, materials)), rig };
  return {
    room,
    name: id,
    files: new Map(),
    title,
    stops,
    reach: 4,
    found: [`A built-in room, with its light baked in and ${stops.length} tour stops.`],
    assumed: [],
    costs: costsOf(readGltfJson(bytes), room.container),
    loadWings: async () => loadBuiltIn(await download(wingsUrl), scene, materials),
  };
}
