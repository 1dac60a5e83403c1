import { messageOf } from './modes/notices.ts';
import { createClock } from './play/clock.ts';
import { createStage } from './stage/stage.ts';

/** Defined in index.html, so that it also works when this script never arrives. */
declare function showFailure(cause: string): void;

const fail = (error: unknown): void => showFailure(messageOf(error));

async function start(): Promise<void> {
  const canvas = document.querySelector('canvas');
  const main = document.querySelector('main');
  if (!canvas || !main) throw new Error('index.html must hold a canvas and a main');
  // Compiling shaders is the longest part of start-up, so the stage comes first and does that while the rest downloads.
  const app = import('./app/app.ts');
  const clock = createClock();
  const stage = createStage(canvas, clock);
  await (await app).startApp({ stage, clock, main, fail });
  document.body.dataset.state = 'playing';
}

start().catch(fail);
