import { FONTS, subset } from './fonts.ts';
import { toGlb } from './kit/glb.ts';
import { bluffAndBladeProps } from './props/bluff-and-blade.ts';
import { chamberDeckProps } from './props/chamber-deck.ts';
import { dealer } from './props/dealer.ts';
import { pokerRogueProps } from './props/poker-rogue.ts';
import { parlour } from './rooms/parlour.ts';

/** What makes each built file, by its path under assets/. */
export const ASSETS: Readonly<Record<string, () => Promise<Uint8Array>>> = {
  'fonts/barlow.woff2': () => subset(FONTS.barlow),
  'fonts/cinzel.woff2': () => subset(FONTS.cinzel),
  'rooms/parlour.glb': () => toGlb(parlour()),
  'props/chamber-deck.glb': () => toGlb(chamberDeckProps()),
  'props/bluff-and-blade.glb': () => toGlb(bluffAndBladeProps()),
  'props/poker-rogue.glb': () => toGlb(pokerRogueProps()),
  'props/sharp-dealer.glb': () => toGlb(dealer('sharp')),
  'props/perfect-dealer.glb': () => toGlb(dealer('perfect')),
};
