// Babylon sets its classes' static fields by assignments, which a bundler must keep, and the classes with them.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { LightConstants } from '@babylonjs/core/Lights/lightConstants.js';
import { SceneComponentConstants } from '@babylonjs/core/sceneComponent.js';
import type { Plugin } from 'vite';
import { SOURCE } from './chunks.ts';

const VALUES = new Map(
  Object.entries({ Constants, LightConstants, SceneComponentConstants }).flatMap(([owner, fields]) =>
    Object.entries(fields).map(([name, value]) => [`${owner}.${name}`, JSON.stringify(value)]),
  ),
);
/** Any but the assignment that defines it. */
const CONSTANT_USE = /(?<![\w.])\w*Constants\.\w+\b(?! = )/g;
const OLD_LOADER = 'class SceneLoader {';
const OLD_LOADER_FIELD = /^SceneLoader\.(\w+ = .*;)$/gm;
const INPUT_MANAGER = 'class InputManager {';
const ATTACHING = /^( {4}attachControl\(.*\{\n)[\s\S]*?^( {4}\})/m;

/** Writes out each constant's value where it is used, so that the hundreds that are not used are left out. */
export function withConstantValues(code: string): string {
  return code.replace(CONSTANT_USE, (use) => VALUES.get(use) ?? use);
}

/** Moves the deprecated loader class's fields into it, so that it is left out when nothing uses it. */
export function withLoaderFields(code: string): string {
  if (!code.includes(OLD_LOADER)) return code;
  const fields = [...code.matchAll(OLD_LOADER_FIELD)].map(([, field]) => `static ${field}`);
  return code.replace(OLD_LOADER_FIELD, '').replace(OLD_LOADER, [OLD_LOADER, ...fields].join('\n'));
}

/** The HUD and the editor read the pointer themselves. Emptying this one method leaves out all of Babylon's device input. */
export function withoutSceneInput(code: string): string {
  return code.includes(INPUT_MANAGER) ? code.replace(ATTACHING, '$1$2') : code;
}

/** Takes about 10 kB off the first download. */
export function babylonPlugin(): Plugin {
  return {
    name: 'trim-babylon',
    apply: 'build',
    transform: {
      filter: { id: [/\/@babylonjs\//, `${SOURCE}**`], code: ['Constants.', OLD_LOADER, INPUT_MANAGER] },
      handler: (code) => withoutSceneInput(withLoaderFields(withConstantValues(code))),
    },
  };
}
