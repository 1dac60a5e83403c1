// A minifier leaves strings alone, so the comments and indentation of the shaders would be downloaded.
import type { Plugin } from 'vite';
import { SOURCE } from './chunks.ts';

const SHADER_FILES = ['stage/shaders.ts', 'stage/frost.ts', 'stage/glass.ts'];
const COMMENT_OR_INDENT = / *\/\/ .*$|^ +/gm;

/** Takes them out of the shaders that are in the first download. */
export function shaderPlugin(): Plugin {
  return {
    name: 'trim-shaders',
    apply: 'build',
    transform: {
      filter: { id: SHADER_FILES.map((file) => SOURCE + file) },
      handler: (code) => code.replace(COMMENT_OR_INDENT, ''),
    },
  };
}
