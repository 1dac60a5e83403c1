import { Clamp } from '@babylonjs/core/pure.js';
import { sum } from '../../play/lists.ts';
import type { Stage } from '../../stage/stage.ts';
import { gameElementOf } from '../../ui/game-element.ts';
import { bindKeys } from './keys.ts';
import { bindPads } from './pads.ts';
import { bindPointers, type PointerListener, type Pointers } from './pointers.ts';
import type { Intent } from './walker.ts';

export type Controls = Pointers;

/** Keys, fingers, the mouse and gamepads, all at once, until the signal says to stop. */
export function bindControls(stage: Stage, listener: PointerListener, signal: AbortSignal): Controls {
  const pointers = bindPointers(stage, listener, signal);
  const devices = [
    pointers.intent,
    bindKeys(gameElementOf(stage.canvas), listener, signal),
    bindPads(listener.onChange, signal),
  ];
  return {
    stick: pointers.stick,
    intent(): Intent {
      const all = devices.map((intent) => intent());
      const total = (axis: Exclude<keyof Intent, 'isRunning'>): number =>
        Clamp(sum(all.map((each) => each[axis])), -1, 1);
      return {
        ahead: total('ahead'),
        right: total('right'),
        turnRight: total('turnRight'),
        lookUp: total('lookUp'),
        isRunning: all.some(({ isRunning }) => isRunning),
      };
    },
  };
}
