import type { Order } from './orders.ts';
import { RATE, type Samples } from './signal.ts';
// Inline, because a sandboxed frame may not start a worker from a URL.
import SynthWorker from './worker.ts?worker&inline';

export interface Synthesiser {
  samples(order: Order): Promise<Samples>;
  buffer(order: Order): Promise<AudioBuffer>;
}

export function bufferOf(channels: readonly Samples[], sampleRate = RATE): AudioBuffer {
  const buffer = new AudioBuffer({ numberOfChannels: channels.length, length: channels[0]?.length ?? 1, sampleRate });
  for (const [index, samples] of channels.entries()) buffer.copyToChannel(samples, index);
  return buffer;
}

/** Synthesises in a worker, so that no frame waits for it. */
export function createSynthesiser(): Synthesiser {
  const worker = new SynthWorker();
  // The worker answers each order once, and in turn.
  const waiting: { resolve(samples: Samples): void; reject(error: unknown): void }[] = [];
  worker.onmessage = ({ data }: MessageEvent<Samples>) => waiting.shift()?.resolve(data);
  worker.onerror = (error) => waiting.shift()?.reject(error);

  const samples = (order: Order): Promise<Samples> =>
    new Promise((resolve, reject) => {
      worker.postMessage(order);
      waiting.push({ resolve, reject });
    });
  return { samples, buffer: async (order) => bufferOf([await samples(order)]) };
}
