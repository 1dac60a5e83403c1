// What the game says to the page that frames it. Any site may read these, so they hold no seed, move or save.

export type Report =
  | { readonly type: 'ready' }
  | { readonly type: 'started'; readonly table: string }
  | { readonly type: 'ended'; readonly table: string; readonly result: string }
  | { readonly type: 'tourStop'; readonly stop: number; readonly stops: number; readonly caption?: string }
  | { readonly type: 'levelStop'; readonly step: number; readonly stop: number; readonly title: string };

/** A host is promised that `ready` comes first. Until then, the latest of each kind waits here. */
let early: Map<string, Report> | undefined = new Map();

function post(report: Report): void {
  parent.postMessage({ source: 'chamber-deck', ...report }, '*');
}

/** Outside a frame, nothing is ever ready, and so nothing is said. */
export function tellHost(report: Report): void {
  if (report.type === 'ready') {
    for (const each of [report, ...(early?.values() ?? [])]) post(each);
    early = undefined;
  } else if (early) early.set(report.type, report);
  else post(report);
}
