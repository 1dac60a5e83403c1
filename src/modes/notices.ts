import type { Unreadable } from '../storage/format.ts';

export interface Notice {
  readonly text: string;
  readonly offer?: 'undo' | 'resume' | 'export' | 'tab';
}

export const NOTICES = {
  replaced: { text: 'New match started.', offer: 'undo' },
  crashed: { text: 'Something went wrong. Your last move is saved.', offer: 'resume' },
  notSaving: { text: 'This browser is not saving your progress. You can still play.', offer: 'tab' },
  temporary: { text: 'Inside this site, your browser forgets your progress when it quits.', offer: 'tab' },
  notDownloaded: { text: 'That could not be downloaded, so your game goes on. Check your connection, then reload.' },
  opening: { text: 'Opening…' },
  notLoaded: { text: 'Part of the game could not be loaded. Reload to try again.' },
  demoGame: { text: 'A demo’s game is not saved. You can leave the demo from the menu.' },
  demo: { text: 'This is a demo. Tap or press any key to play.' },
  otherTab: { text: 'This game moved on in another tab, and has caught up here.' },
} as const satisfies Record<string, Notice>;

export function whyUnreadable(problem: Unreadable): string {
  return { damaged: 'damaged', newer: 'from a newer release', foreign: 'from another release' }[problem];
}

export function unreadableNotice(what: string, problem: Unreadable): Notice {
  return {
    text: `Your ${what} could not be opened (${whyUnreadable(problem)}). The original is kept.`,
    offer: 'export',
  };
}

export function notLoadedNotice(tool: string, error: unknown): Notice {
  return { text: `The ${tool} could not be loaded. Reload to try again. ${messageOf(error)}` };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
