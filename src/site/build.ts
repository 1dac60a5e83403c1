// What the build tells the game about itself. Paths are relative to index.html.

export const WORKER_FILE = 'sw.js';
export const MANIFEST_FILE = 'manifest.webmanifest';
export const CONTENTS_FILE = 'site.json';

/** Compiled into the service worker. */
export interface Build {
  /** Changes when any hashed file does. */
  readonly id: string;
  readonly entry: string;
  /** The files whose names change with their contents. */
  readonly hashed: readonly string[];
  /** Those that playing any table needs. */
  readonly core: readonly string[];
}

/** A page's message to the service worker: these are files that it has loaded. */
export interface Usage {
  /** The address of the page's main script, which tells its build. */
  readonly entry: string;
  readonly urls: readonly string[];
}

/** The contents file, from which the site can copy itself. */
export interface Contents {
  /** index.html as it was built. The one being served may hold a designer's defaults, or a script that its server added. */
  readonly page: string;
  /** Every other file. */
  readonly files: readonly string[];
}
