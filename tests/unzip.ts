import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './browser.ts';

/** What the system's own `unzip` makes of a zip, as bytes by path. A library would forgive what it does not. */
export function systemUnzip(zip, locale = 'C.UTF-8') {
  const folder = mkdtempSync(join(tmpdir(), 'chamber-deck-'));
  const [archive, site] = [join(folder, 'site.zip'), join(folder, 'site')];
  try {
    writeFileSync(archive, zip);
    execFileSync(findProgram('unzip'), ['-q', archive, '-d', site], { env: { ...process.env, LC_ALL: locale } });
    const paths = readdirSync(site, { recursive: true }).filter((path) => statSync(join(site, path)).isFile());
    return Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(site, path))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
