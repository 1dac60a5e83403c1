import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Mesh } from '@babylonjs/core/pure.js';
import type { CDPSession, Page } from '@playwright/test';

const SETTLE_MS = 500;

export const RESOURCE_LABELS = {
  heapBytes: 'Heap, bytes',
  meshes: 'Meshes',
  materials: 'Materials',
  textures: 'Textures',
  observers: 'Babylon observers',
  glTextures: 'WebGL textures',
  glBuffers: 'WebGL buffers',
  audioNodes: 'Audio nodes',
  listeners: 'DOM listeners',
  nodes: 'DOM nodes',
} as const;

export type ResourceCounts = Record<keyof typeof RESOURCE_LABELS, number>;

/** Runs in the page, on every object in its heap. The build renames classes, so they are known by their fields. */
function countKinds(this: object[]): Partial<ResourceCounts> {
  const count = (isOne: (object: object) => boolean): number => this.filter(isOne).length;
  const has = (object: object, fields: string[]): boolean => fields.every((field) => Object.hasOwn(object, field));
  const having = (...fields: string[]): number => count((object) => has(object, fields));
  return {
    // Babylon's render lists keep a few disposed meshes in their unused ends. Many would show in the heap.
    meshes: count((object) => has(object, ['_internalAbstractMeshDataInfo']) && !(object as Mesh).isDisposed()),
    materials: having('_backFaceCulling'),
    textures: having('_wrapU', '_texture'),
    observers: having('callback', 'mask', 'unregisterOnNextCall'),
    glTextures: count((object) => Object.getPrototypeOf(object) === WebGLTexture.prototype),
    glBuffers: count((object) => Object.getPrototypeOf(object) === WebGLBuffer.prototype),
    audioNodes: count((object) => object instanceof AudioNode && !Object.hasOwn(object, 'constructor')),
  };
}

/** A download or a write to storage has listeners while it lasts, so this waits for two counts to agree. */
async function settledCounters(session: CDPSession): Promise<{ nodes: number; jsEventListeners: number }> {
  let before: unknown;
  for (let tries = 0; tries < 20; tries++) {
    await session.send('HeapProfiler.collectGarbage');
    const counters = await session.send('Memory.getDOMCounters');
    if (isDeepStrictEqual(counters, before)) return counters;
    before = counters;
    await sleep(SETTLE_MS);
  }
  throw new Error('The counts of listeners and nodes never came to rest.');
}

async function countObjects(page: Page): Promise<Partial<ResourceCounts>> {
  const session = await page.context().newCDPSession(page);
  const { result: prototype } = await session.send('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: String(prototype.objectId) });
  const { result, exceptionDetails } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(countKinds),
    returnByValue: true,
  });
  // This also lets go of the list of objects.
  await session.detach();
  if (exceptionDetails) throw new Error(`The count failed: ${exceptionDetails.exception?.description}`);
  return result.value;
}

/** All that survives a garbage collection, whether or not the scene still lists it. */
export async function countResources(page: Page): Promise<ResourceCounts> {
  const session = await page.context().newCDPSession(page);
  const { nodes, jsEventListeners } = await settledCounters(session);
  const objects = await countObjects(page);
  // Read last, so that whatever the counting itself leaves in the heap is in every count alike.
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const resourceCounts = { heapBytes: usedSize, ...objects, listeners: jsEventListeners, nodes } as ResourceCounts;
  // A page that nobody has touched has no sound.
  const [unseen] = Object.entries(resourceCounts).find(([kind, count]) => !count && kind !== 'audioNodes') ?? [];
  if (unseen) throw new Error(`The count found no ${unseen}, so it no longer knows them when it sees them.`);
  return resourceCounts;
}
