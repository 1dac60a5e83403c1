import { type Order, synthesise } from './orders.ts';

self.onmessage = ({ data: order }: MessageEvent<Order>): void => {
  const samples = synthesise(order);
  postMessage(samples, { transfer: [samples.buffer] });
};
