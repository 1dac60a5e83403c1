import { Mesh } from '@babylonjs/core/pure.js';
import { times } from '../../../../play/lists.ts';
import type { Stage } from '../../../../stage/stage.ts';
import type { Placing } from './hand-path.ts';

const SAMPLES = 12;
const LASTS_MS = 100;
/** Along the blade, and how bright the trail is there. */
const BANDS = [
  [0.3, 0],
  [0.85, 0.3],
  [1, 0.85],
  [1.04, 0],
] as const;
const TINT = [0.85, 0.93, 1];

/** The streak that a blade leaves. It is drawn from where the blade was, and not from past frames, so any frame rate gives the same. */
export interface Trail {
  pose(length: number, placing: (msAgo: number) => Placing): void;
  hide(): void;
  dispose(): void;
}

export function createTrail({ scene, table, materials }: Pick<Stage, 'scene' | 'table' | 'materials'>): Trail {
  const mesh = new Mesh('glow', scene);
  const row = BANDS.length;
  const positions = new Float32Array(SAMPLES * row * 3);
  const colors = times(SAMPLES, (sample) =>
    BANDS.flatMap(([, light]) => [...TINT.map((part) => part * light * (1 - sample / (SAMPLES - 1)) ** 1.5), 0]),
  );
  const corners = times((SAMPLES - 1) * row, (corner) => corner).filter((corner) => corner % row < row - 1);
  mesh.setVerticesData('position', positions);
  mesh.setVerticesData('color', colors.flat());
  mesh.setIndices(corners.flatMap((at) => [at, at + 1, at + row, at + 1, at + row + 1, at + row]));
  materials.assign(mesh);
  mesh.markVerticesDataAsUpdatable('position');
  mesh.alwaysSelectAsActiveMesh = true;
  mesh.parent = table;

  return {
    pose(length, placing): void {
      for (let sample = 0; sample < SAMPLES; sample++) {
        const { at, along } = placing((sample / (SAMPLES - 1)) * LASTS_MS);
        for (const [band, [reach]] of BANDS.entries())
          along
            .scale(reach * length)
            .addInPlace(at)
            .toArray(positions, (sample * row + band) * 3);
      }
      mesh.updateVerticesData('position', positions);
      mesh.setEnabled(true);
    },
    hide: () => mesh.setEnabled(false),
    dispose: () => mesh.dispose(),
  };
}
