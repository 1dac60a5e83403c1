import type { Clock } from '../../play/clock.ts';
import type { Result } from '../../play/rules.ts';
import type { Sound } from '../../stage/sound.ts';
import type { Stage } from '../../stage/stage.ts';
import { createBrake } from '../brake.ts';
import type { Onlooker } from '../session.ts';

const RESULTS: Record<Result, string> = { player: 'win', opponent: 'loss', draw: 'draw' };

/** What the app lends to a host page. */
export interface Levers {
  readonly stage: Stage;
  readonly clock: Clock;
  readonly sound: Sound;
  readonly session: Onlooker;
}

export interface Embed {
  hear(message: MessageEvent): void;
  /** Tells the host of a game that has started or ended since the last call. */
  report(): void;
  /** Tells the host that the game is ready. Call it once the table has loaded. */
  readyAfter(firstFrame: Promise<void>): void;
}

/** Any site may frame the game and read these, so they hold no seed, move or save. */
function post(type: 'ready' | 'started' | 'ended', details?: { table: string; result?: string }): void {
  parent.postMessage({ source: 'chamber-deck', type, ...details }, '*');
}

function reporter(session: Onlooker): () => void {
  let last: unknown;
  let current: string | undefined;
  let isUnderWay = false;
  return () => {
    const [seating, opened] = [session.seating(), session.game()];
    if (!seating || !opened) return;
    const { view, standIn, isNew } = seating;
    if (standIn?.autoplay) current = undefined;
    // Only a game that someone plays from its start to its end is the host's business.
    if (standIn?.autoplay || standIn?.kind === 'replay' || standIn?.kind === 'sandbox') return;
    const { id: table, rules } = view.table;
    const { seed, match, state } = opened.game();
    const result = rules.result(state);
    const identity = JSON.stringify([table, seed, match]);
    // A scenario is played again under the same seed.
    if (opened !== last && (identity !== current || isNew || !isUnderWay)) {
      // A game that was already over when it was opened is not news.
      isUnderWay = !result;
      if (isUnderWay) post('started', { table });
    }
    [last, current] = [opened, identity];
    // The rules know the result before the player has been shown it.
    if (isUnderWay && result && opened.frame().phase.endsWith('Over')) {
      isUnderWay = false;
      post('ended', { table, result: RESULTS[result] });
    }
  };
}

/** Joins the game to the page that frames it. This module loads only in a frame. */
export function joinHost({ stage, clock, sound, session }: Levers): Embed {
  const game = stage.canvas.parentElement ?? stage.canvas;
  const [holdForHost, holdOutOfView] = [createBrake(clock, stage), createBrake(clock, stage)];
  const reportGame = reporter(session);
  let isReady = false;
  let onHeld: () => void;
  const held = new Promise<void>((resolve) => {
    onHeld = resolve;
  });

  function setPaused(paused: boolean): void {
    holdForHost(paused);
    // Nothing is drawn, so a move made now would be made blind.
    game.inert = paused;
    game.style.opacity = paused ? '0.5' : '';
    if (paused) onHeld();
  }
  // Hotkeys are heard on the window, which `inert` does not reach.
  addEventListener('keydown', (key) => game.inert && key.target === document.body && key.stopPropagation(), true);

  holdOutOfView(true);
  new IntersectionObserver((changes) => {
    const isInView = changes.at(-1)?.isIntersecting;
    holdOutOfView(!isInView);
    if (!isInView) onHeld();
  }).observe(game);

  return {
    hear({ source, data }: MessageEvent): void {
      if (source !== parent) return;
      const command: unknown = data?.type ?? data;
      if (command === 'pause' || command === 'resume') setPaused(command === 'pause');
      if (command === 'mute' || command === 'unmute') sound.setMuted(command === 'mute');
    },
    report: () => isReady && reportGame(),
    async readyAfter(firstFrame: Promise<void>): Promise<void> {
      // A held game draws no first frame, and its host may be waiting for `ready` to show or resume it.
      await Promise.race([firstFrame, held]);
      isReady = true;
      post('ready');
      reportGame();
    },
  };
}
