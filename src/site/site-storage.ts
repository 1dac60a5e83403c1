// What this page can tell of the storage that the browser gives it.
import { pageMeta, STORAGE_META } from './defaults.ts';

/** The storage name of any copy that does not give its own. */
export const USUAL_SITE = 'main';

/** A designer may have typed the name. */
export function siteName(): string {
  const typed = pageMeta(STORAGE_META)?.trim().toLowerCase() ?? '';
  return typed.replace(/[^a-z0-9-]/gu, (letter) => `-${letter.codePointAt(0)?.toString(36)}`) || USUAL_SITE;
}

/** A frame's element can be reached only from the same origin. */
export function isInOtherSite(): boolean {
  return parent !== window && !frameElement;
}

/** Safari, and every browser on an iPhone, forgets such a frame's storage when it quits. No API tells of that. */
export function isStorageTemporary(): boolean {
  return isInOtherSite() && /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
}

export function openInTab(onRefused: (advice: string) => void): void {
  const tab = open(location.href, '_blank');
  if (tab) tab.opener = null;
  else onRefused(`This frame may not open tabs. The game’s own address is ${location.href}`);
}

let hasAsked = false;

/** Firefox puts the question to the player, so it waits until there is something to lose. */
export function askToKeepStorage(): void {
  // There is no such request on plain HTTP, and a sandbox refuses it.
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
