import { startApp } from './app/app.ts';
import { messageOf } from './app/notices.ts';

/** Defined in index.html, so that it also works when this script never arrives. */
declare function showFailure(cause: string): void;

const fail = (error: unknown): void => showFailure(messageOf(error));
const canvas = document.querySelector('canvas');
const main = document.querySelector('main');
if (!canvas || !main) throw new Error('index.html must hold a canvas and a main');

startApp({ canvas, main, fail }).then(() => {
  document.body.dataset.state = 'playing';
}, fail);
