import type { Side } from '../../../play/rules.ts';
import type { Triple } from '../../../stage/light-rig.ts';

/** Where each side's card lies on the felt, within reach of its owner. The model and the staging both go by this. */
export const CARD_PLACES: Readonly<Record<Side, Triple>> = { player: [0, 0.013, 0.33], opponent: [0, 0.013, -0.27] };

/** Of the cloth that the cards lie on. */
export const MAT_RADIUS = 0.865;
