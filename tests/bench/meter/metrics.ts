/** Every figure that the meter takes, with its label. */
export const METRIC_LABELS = {
  bytes: 'bytes until playable',
  requests: 'requests until playable',
  coldFcpMs: 'cold: first contentful paint, ms',
  coldPictureMs: 'cold: picture of the table, ms',
  coldPlayableMs: 'cold: playable, ms',
  coldGpuDoneMs: 'cold: playable and GPU done, ms',
  warmPlayableMs: 'warm: playable, ms',
  warmGpuDoneMs: 'warm: playable and GPU done, ms',
  idleFrames: 'idle: frames drawn per 5 s',
  drawCallsPerFrame: 'idle: draw calls per frame',
  textureBytesPerS: 'idle: texture bytes per s',
  cpuPerS: 'idle: CPU s per s',
  cpuPerFrame: 'idle: CPU s per frame',
  rendererCpuPerFrame: 'idle:   of which renderer process',
  heapBytes: 'JS heap after GC, bytes',
} as const;

export type Metric = keyof typeof METRIC_LABELS;

/** Null stands for a figure that does not exist, such as CPU a frame when no frame was drawn. */
export type Figures = Record<Metric, number | null>;

export const METRICS = Object.keys(METRIC_LABELS) as Metric[];

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mediansOf(samples: Figures[]): Figures {
  return figuresFrom((metric) => median(samples.map((sample) => sample[metric])));
}

/** The baseline shows nothing of its table until it is playable, so a picture is held against that. */
export const referenceFor = (metric: Metric): Metric => (metric === 'coldPictureMs' ? 'coldPlayableMs' : metric);

export function ratiosOf(figures: Figures, reference: Figures): Figures {
  return figuresFrom((metric) => {
    const [value, base] = [figures[metric], reference[referenceFor(metric)]];
    return base && value !== null ? value / base : null;
  });
}

function figuresFrom(figureFor: (metric: Metric) => number | null): Figures {
  return Object.fromEntries(METRICS.map((metric) => [metric, figureFor(metric)])) as Figures;
}

export function median(values: (number | null)[]): number | null {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  return middle.length ? sum(middle) / middle.length : null;
}
