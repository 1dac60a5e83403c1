import { appIcon } from './app-icon.ts';
import { CAST } from './cast/cast.ts';
import { modelOf } from './cast/model.ts';
import { FONTS, figureOne, subset } from './fonts.ts';
import { toGlb } from './kit/glb.ts';
import { arms } from './props/arms.ts';
import { bluffAndBladeProps } from './props/bluff-and-blade.ts';
import { chamberDeckProps } from './props/chamber-deck.ts';
import { chamberDeckStaging } from './props/chamber-deck-staging.ts';
import { hallProps } from './props/hall.ts';
import { legs } from './props/legs.ts';
import { pokerRogueProps } from './props/poker-rogue.ts';
import { STILL_LIFES } from './props/stops/still-lifes.ts';
import { backRoom, backRoomWings } from './rooms/back-room.ts';
import { roomOf, wingsOf } from './rooms/building.ts';
import { CELLAR } from './rooms/cellar.ts';
import { CLOCK_TOWER } from './rooms/clock-tower.ts';
import { FOYER } from './rooms/foyer.ts';
import { parlour } from './rooms/parlour.ts';
import { parlourWings } from './rooms/parlour-wings.ts';
import { pond, pondWings } from './rooms/pond.ts';
import { spareTable } from './rooms/spare-table.ts';
import { starter } from './rooms/starter.ts';
import { vault, vaultWings } from './rooms/vault.ts';

/** What makes each built file, by its path under assets/. */
export const ASSETS: Readonly<Record<string, () => Promise<Uint8Array>>> = {
  ...Object.fromEntries(Object.entries(FONTS).map(([name, font]) => [`fonts/${name}.woff2`, () => subset(font)])),
  'fonts/figure-one.woff2': figureOne,
  'icons/icon-192.png': () => appIcon(192),
  'icons/icon-512.png': () => appIcon(512),
  'rooms/parlour.glb': () => toGlb(parlour()),
  'rooms/parlour-wings.glb': () => toGlb(parlourWings()),
  'rooms/pond.glb': () => toGlb(pond()),
  'rooms/pond-wings.glb': () => toGlb(pondWings()),
  'rooms/vault.glb': () => toGlb(vault()),
  'rooms/vault-wings.glb': () => toGlb(vaultWings()),
  'rooms/back-room.glb': () => toGlb(backRoom()),
  'rooms/back-room-wings.glb': () => toGlb(backRoomWings()),
  'rooms/foyer.glb': () => toGlb(roomOf(FOYER)),
  'rooms/foyer-wings.glb': () => toGlb(wingsOf(FOYER)),
  'rooms/cellar.glb': () => toGlb(roomOf(CELLAR)),
  'rooms/cellar-wings.glb': () => toGlb(wingsOf(CELLAR)),
  'rooms/clock-tower.glb': () => toGlb(roomOf(CLOCK_TOWER)),
  'rooms/clock-tower-wings.glb': () => toGlb(wingsOf(CLOCK_TOWER)),
  'rooms/spare-table.glb': () => toGlb(spareTable()),
  'rooms/starter.glb': starter,
  'props/chamber-deck-staging.glb': () => toGlb(chamberDeckStaging()),
  'props/chamber-deck.glb': () => toGlb(chamberDeckProps()),
  'props/bluff-and-blade.glb': () => toGlb(bluffAndBladeProps()),
  'props/hall.glb': () => toGlb(hallProps()),
  'props/legs.glb': () => toGlb(legs()),
  'props/arms.glb': () => toGlb(arms()),
  'props/poker-rogue.glb': () => toGlb(pokerRogueProps()),
  ...Object.fromEntries(
    Object.entries(STILL_LIFES).map(([id, parts]) => [`props/stops/${id}.glb`, () => toGlb(parts())]),
  ),
  ...Object.fromEntries(Object.entries(CAST).map(([id, character]) => [`cast/${id}.glb`, () => modelOf(character)])),
};
