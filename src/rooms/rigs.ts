import { type LightRig, PARLOUR_RIG } from '../stage/light-rig.ts';

/** Pale light over teal mist. */
export const POND_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.35, 1.25, 1.1],
  ambient: [0.06, 0.13, 0.15],
  fog: [0.045, 0.125, 0.145],
};

/** Firelight in red smoke. */
export const VAULT_RIG: LightRig = {
  ...PARLOUR_RIG,
  lamp: [1.55, 1.05, 0.66],
  ambient: [0.15, 0.045, 0.02],
  fog: [0.055, 0.018, 0.014],
};
