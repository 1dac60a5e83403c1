import type { Speakers } from '../sound/wishes.ts';
import type { Stage } from '../stage/stage.ts';
import { COLOR, FONT } from '../ui/theme.ts';
import { tellHost } from './host.ts';
import { createReporter, type ReportedGame } from './reporter.ts';

export type PauseReason = 'host' | 'outOfView';

export interface EmbedDeps {
  readonly stage: Stage;
  readonly speakers: Speakers;
  game(): ReportedGame | undefined;
  /** Stops time and drawing while any reason holds. */
  setPaused(reason: PauseReason, isPaused: boolean): void;
}

export interface Embed {
  hear(message: MessageEvent): void;
  /** Tells the host of a game that has started or ended since the last call. */
  report(): void;
  /** Tells the host that the game is ready. Call it once the table has loaded. */
  readyAfter(firstFrame: Promise<void>): void;
}

/** Stands over a paused game, which can draw nothing and, being inert, tell a screen reader nothing. */
function pausedSign(): HTMLElement {
  const sign = Object.assign(document.createElement('div'), { role: 'main' });
  sign.style.cssText = 'position:fixed;inset:0;display:grid;place-items:center;pointer-events:none';
  const heading = sign.appendChild(Object.assign(document.createElement('h1'), { textContent: 'Paused' }));
  heading.style.cssText = `padding:10px 28px;border:1px solid;border-radius:14px;background:${COLOR.night};color:${COLOR.gold};font:24px ${FONT.display}`;
  return sign;
}

/** Joins the game to the page that frames it. This module loads only in a frame. */
export function joinHost(deps: EmbedDeps): Embed {
  const { stage, speakers } = deps;
  const game = stage.canvas.parentElement ?? stage.canvas;
  const reportGame = createReporter(deps.game, tellHost);
  const sign = pausedSign();
  let isReady = false;
  let unfreeze: (() => void) | undefined;
  let onHeld: () => void;
  const held = new Promise<void>((resolve) => {
    onHeld = resolve;
  });

  function setPaused(paused: boolean): void {
    // A freeze also shuts out input, which a game that is only out of view keeps.
    deps.setPaused('host', paused);
    const unfreezeEarlier = unfreeze;
    unfreeze = paused ? stage.freeze() : undefined;
    unfreezeEarlier?.();
    game.style.opacity = paused ? '0.5' : '';
    sign.remove();
    if (!paused) return;
    game.after(sign);
    onHeld();
  }
  // Hotkeys and the free camera's keys are heard on the window, which `inert` does not reach.
  addEventListener(
    'keydown',
    (key) => game.inert && key.target === document.body && key.stopImmediatePropagation(),
    true,
  );

  deps.setPaused('outOfView', true);
  new IntersectionObserver((changes) => {
    const isInView = changes.at(-1)?.isIntersecting;
    deps.setPaused('outOfView', !isInView);
    if (!isInView) onHeld();
  }).observe(game);

  return {
    hear({ source, data }: MessageEvent): void {
      if (source !== parent) return;
      const command: unknown = data?.type ?? data;
      if (command === 'pause' || command === 'resume') setPaused(command === 'pause');
      if (command === 'mute' || command === 'unmute') speakers.set({ isMuted: command === 'mute' });
    },
    report: () => isReady && reportGame(),
    async readyAfter(firstFrame: Promise<void>): Promise<void> {
      // A held game draws no first frame, and its host may be waiting for `ready` to show or resume it.
      await Promise.race([firstFrame, held]);
      isReady = true;
      tellHost({ type: 'ready' });
      reportGame();
    },
  };
}
