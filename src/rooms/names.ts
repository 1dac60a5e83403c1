// What a file or an address may call a room. The command line needs this without the engine.

export const ROOM_IDS = ['parlour', 'pond', 'vault', 'back-room', 'foyer', 'cellar', 'clock-tower'] as const;

export const ROOM_NAMES = `It can be ${ROOM_IDS.join(', ')}, or the address of a .glb, a .gltf or room settings.`;

export const isSettingsName = (address: string): boolean => /\.json$/i.test(address.replace(/\?.*/, ''));

/** What the editor calls a model's settings file. */
export const settingsNameOf = (model: string): string => `${model.replace(/\.\w+$/, '')}.room.json`;

/** As opposed to the name of a built-in room or scenario. */
export const isAddress = (text: string): boolean => /[./]/.test(text);

export const isRoomName = (text: string): boolean =>
  isAddress(text) || ROOM_IDS.some((id) => id === text.toLowerCase());
