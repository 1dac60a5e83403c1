import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createNetwork } from '../../../src/site/network.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const after = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** A host that sends its headers after `headersMs`, then each letter of 'fresh' after `letterMs`. */
function answerWith({ status = 200, headersMs = 0, letterMs = 0, breaksOff = false }) {
  vi.stubGlobal('fetch', async (_, { signal }) => {
    await after(headersMs);
    signal.throwIfAborted();
    const letters = [...Buffer.from('fresh')];
    async function pull(stream) {
      await after(letterMs);
      if (breaksOff && letters.length < 3) stream.error(new TypeError('terminated'));
      else if (letters.length > 0) stream.enqueue(Uint8Array.of(letters.shift()));
      else stream.close();
    }
    return new Response(new ReadableStream({ pull }), { status });
  });
}

/** Asks for a page, then for three files in turn, as a site with a scenario and a room does. */
async function openSite(host = createNetwork()) {
  const [texts, renewed, background] = [[], [], []];
  const event = { request: {}, waitUntil: (work) => background.push(work) };
  const renew = async (fresh) => renewed.push(await fresh.text());
  async function load() {
    const startedAt = Date.now();
    for (const ask of [host.freshPage, host.freshFile, host.freshFile, host.freshFile])
      texts.push(await (await ask(event, new Response('kept'), renew)).text());
    return Date.now() - startedAt;
  }
  const loading = load();
  await vi.runAllTimersAsync();
  const waitedMs = await loading;
  await Promise.all(background);
  return { texts: texts.join(), renewed: renewed.join(), waitedMs };
}

const [FRESH, KEPT] = ['fresh,fresh,fresh,fresh', 'kept,kept,kept,kept'];

test.each([
  ['stalls before its headers', { headersMs: 20_000 }, FRESH],
  ['stalls in the body', { letterMs: 5000 }, FRESH],
  ['stalls for minutes', { headersMs: 200_000 }, ''],
  ['breaks off in the body', { breaksOff: true }, ''],
  ['answers 503', { status: 503 }, ''],
  ['answers 429', { status: 429 }, ''],
  ['has lost the whole site', { status: 404 }, ''],
])('a host that %s costs under a second in all, and only a whole answer is kept', async (_, trouble, renewed) => {
  answerWith(trouble);
  const opened = await openSite();
  expect(opened).toMatchObject({ texts: KEPT, renewed });
  expect(opened.waitedMs).toBeLessThan(1000);
});

test('a download that is slow but steady is waited for', async () => {
  answerWith({ headersMs: 300, letterMs: 400 });
  expect(await openSite()).toMatchObject({ texts: FRESH, renewed: FRESH });
});

test('the next visit gives the host a new chance', async () => {
  const host = createNetwork();
  answerWith({ status: 503 });
  await openSite(host);
  answerWith({});
  expect((await openSite(host)).texts).toBe(FRESH);
});

test('a file that a working host no longer has is missing', async () => {
  answerWith({ status: 404 });
  const answer = createNetwork().freshFile({ request: {}, waitUntil() {} }, new Response('kept'), vi.fn());
  await vi.runAllTimersAsync();
  expect((await answer).status).toBe(404);
});
