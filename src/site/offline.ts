import { type Usage, WORKER_FILE } from './build.ts';

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  // The entry script's name tells this build from any other.
  const entry = document.querySelector<HTMLScriptElement>('script[type=module][src]')?.src ?? '';
  const { serviceWorker } = navigator;
  await serviceWorker.register(WORKER_FILE);
  const registration = await serviceWorker.ready;
  // The worker caches the tables by itself. Tools and a designer's files are kept only for those who have used them.
  const used = new Set<string>();
  const tell = (urls: string[]): void => registration.active?.postMessage({ entry, urls } satisfies Usage);
  new PerformanceObserver((entries) => {
    const urls = entries
      .getEntries()
      .map(({ name }) => name)
      .filter((url) => url.startsWith(`${origin}/`) && !used.has(url));
    for (const url of urls) used.add(url);
    tell(urls);
  }).observe({ type: 'resource', buffered: true });
  serviceWorker.addEventListener('controllerchange', () => tell([...used]));
}

/** Starts the service worker, once. Rejects where there can be none: in a sandbox, or on plain HTTP. */
export function keepOffline(): Promise<void> {
  started ??= start();
  return started;
}
