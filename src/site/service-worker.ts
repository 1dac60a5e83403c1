// Built on its own, into sw.js. Workbox drops an old build's files when the new one takes over, so its updates either
// break open games or wait for every tab to close. Here each build has a cache, kept while any page may need it.
import type { Build, Usage } from './build.ts';
import { createNetwork } from './network.ts';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

const { scope } = self.registration;
const inScope = (path: string): string => new URL(path, scope).href;
const PAGE = inScope('index.html');
const ENTRY = inScope(BUILD.entry);
const HASHED = new Set(BUILD.hashed.map(inScope));
// Caches belong to the origin, which may hold other copies of the game in other folders.
const BUILD_PREFIX = `chamber-deck ${scope} build `;
const THIS_BUILD = BUILD_PREFIX + BUILD.id;
/** Files that can change under one name, such as a designer's room. */
const LOOSE = `chamber-deck ${scope} loose`;

const network = createNetwork();

const find = (url: string, cacheName: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName, ignoreVary: true });
const buildCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(BUILD_PREFIX));
const isPage = (url: string): boolean => [scope, PAGE].includes(url.replace(/[?#].*/, ''));

/** Some servers answer for a missing file with their front page. */
const isFile = ({ ok, headers }: Response): boolean => ok && !headers.get('content-type')?.includes('html');

async function findHashed(url: string): Promise<Response | undefined> {
  return (await Promise.all((await buildCaches()).map((name) => find(url, name)))).find(Boolean);
}

async function keep(url: string): Promise<void> {
  const isHashed = HASHED.has(url);
  const cacheName = isHashed ? THIS_BUILD : LOOSE;
  if (await find(url, cacheName)) return;
  const response = (await findHashed(url)) ?? (await fetch(url, { cache: isHashed ? 'default' : 'no-cache' }));
  if (!isFile(response)) throw new Error(`${url} is missing.`);
  await (await caches.open(cacheName)).put(url, response);
}

/** False for another build's page, which would not start from this build's files. */
async function keepPage(response: Response): Promise<boolean> {
  const html = await response.text();
  if (!html.includes(BUILD.entry)) return false;
  // A new response, because one that was redirected may not answer a navigation.
  await (await caches.open(THIS_BUILD)).put(PAGE, new Response(html, { headers: { 'content-type': 'text/html' } }));
  return true;
}

async function install(): Promise<void> {
  await Promise.all(BUILD.core.map(inScope).map(keep));
  if (!(await keepPage(await fetch(PAGE, { cache: 'no-cache' })))) throw new Error('The site has changed again.');
  await self.skipWaiting();
}

async function answerPage(event: FetchEvent): Promise<Response> {
  const kept = await find(PAGE, THIS_BUILD);
  return kept ? network.freshPage(event, kept, keepPage) : fetch(event.request);
}

async function answerFile(event: FetchEvent): Promise<Response> {
  const { url } = event.request;
  const hashed = await findHashed(url);
  if (hashed) return hashed;
  const kept = await find(url, LOOSE);
  if (!kept) return fetch(event.request);
  return network.freshFile(event, kept, async (fresh) => isFile(fresh) && (await caches.open(LOOSE)).put(url, fresh));
}

async function keepUsed({ entry, urls }: Usage): Promise<void> {
  if (entry !== ENTRY) return;
  await Promise.allSettled(urls.map(keep));
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  // Any other open game may be of an older build.
  if (windows.filter(({ url }) => isPage(url)).length > 1) return;
  // Names come in order of creation, so a build that is installing now is spared.
  const names = await buildCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(THIS_BUILD))).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(keepUsed(event.data)));
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  const mayBeOurs = mode === 'navigate' ? isPage(url) : url.startsWith(`${self.origin}/`);
  if (method === 'GET' && mayBeOurs) event.respondWith(isPage(url) ? answerPage(event) : answerFile(event));
});
