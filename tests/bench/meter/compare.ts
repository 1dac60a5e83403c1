import { mkdtempSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';
import { type Figures, mediansOf, ratiosOf } from './metrics.ts';
import type { Speed } from './phone.ts';
import { type Subject, takeSample } from './sample.ts';
import { serveSlowly } from './slow-server.ts';

/** A built site, opened at its index.html with an optional query such as `?table=poker-rogue`. */
export interface Site extends Pick<Subject, 'isStaged'> {
  name: string;
  folder: string;
  query?: string;
  prelude?: string;
}

export interface MeterOptions {
  runs: number;
  speed: Speed;
  /** Where screenshots go; by default a new temporary folder. */
  shots?: string;
}

interface SiteResult {
  name: string;
  medians: Figures;
  samples: Figures[];
  shots: string[];
  errors: string[];
  otherOrigins: string[];
  warnings: string[];
}

export interface Comparison {
  runs: number;
  loadAverage: number;
  baseline: SiteResult;
  game: SiteResult;
  /** The game's medians over the baseline's. */
  ratios: Figures;
}

interface Entrant extends Subject {
  samples: Figures[];
  shots: string[];
}

/** Measures the two sites in turns, so that a change in the machine's load falls on both. */
export async function compareSites(baselineSite: Site, gameSite: Site, options: MeterOptions): Promise<Comparison> {
  const { runs, speed, shots = mkdtempSync(path.join(tmpdir(), 'chamber-deck-bench-')) } = options;
  const entrants = [await enter(baselineSite, speed), await enter(gameSite, speed)] as const;
  try {
    for (let run = 1; run <= runs; run++) {
      for (const entrant of entrants) {
        const shot = path.join(shots, `${entrant.name}-run${run}-playable.png`);
        entrant.samples.push(await takeSample(entrant, shot, speed));
        entrant.shots.push(shot);
      }
    }
  } finally {
    for (const { server } of entrants) server.close();
  }
  const [baseline, game] = [resultOf(entrants[0]), resultOf(entrants[1])];
  return { runs, loadAverage: loadavg()[0] ?? 0, baseline, game, ratios: ratiosOf(game.medians, baseline.medians) };
}

async function enter({ name, folder, query = '', prelude, isStaged }: Site, speed: Speed): Promise<Entrant> {
  const server = await serveSlowly(folder, speed);
  const faults = { errors: new Set<string>(), otherOrigins: new Set<string>(), warnings: new Set<string>() };
  return { name, prelude, isStaged, server, url: `http://${server.host}/${query}`, samples: [], shots: [], ...faults };
}

function resultOf({ name, samples, shots, errors, otherOrigins, warnings }: Entrant): SiteResult {
  const faults = { errors: [...errors], otherOrigins: [...otherOrigins], warnings: [...warnings] };
  return { name, medians: mediansOf(samples), samples, shots, ...faults };
}
