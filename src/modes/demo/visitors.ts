import { gameElementOf, isGameKey } from '../../ui/game-element.ts';
import { isInspectorKey } from '../../ui/hotkeys.ts';

/** A screen reader sends a click alone. */
const TAKING_OVER = ['pointerdown', 'keydown', 'wheel', 'click'];
const PRESSING = ['Enter', ' '];
const MOVING_FOCUS = ['Tab', 'Shift'];
/** A gamepad's d-pad and stick send these too. */
const STEPS: Readonly<Record<string, 'next' | 'previous'>> = { ArrowRight: 'next', ArrowLeft: 'previous' };
/** A moving mouse would otherwise fill the inspector's timeline. */
const LEAST_GAP_MS = 1000;

function listen(types: readonly string[], listener: (event: Event) => void): () => void {
  const listening = new AbortController();
  for (const type of types) addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

/** The demo can be inspected while it plays. The inspector is the only other thing on the page. */
function isForInspector(event: Event, canvas: HTMLCanvasElement): boolean {
  const { target } = event;
  if (event instanceof KeyboardEvent && isInspectorKey(event)) return true;
  const game = gameElementOf(canvas);
  return target instanceof Element && !game.contains(target) && !target.contains(game);
}

/** What a visitor can do on the tour without asking to play. */
export interface TourControls {
  /** Whether the buttons on screen are the tour's, and not the game's. */
  areOnShow(): boolean;
  step(type: 'next' | 'previous'): void;
}

const isOnButton = (target: unknown): boolean => target instanceof Element && !!target.closest('button');

/** The page mirror has a button over each control. Keys reach the one that has focus. */
function isForButton(event: Event): boolean {
  if (!(event instanceof KeyboardEvent)) return event.type !== 'wheel' && isOnButton(event.target);
  return MOVING_FOCUS.includes(event.key) || (PRESSING.includes(event.key) && isOnButton(document.activeElement));
}

/** Calls back when someone asks to play. Returns its unbind. */
export function onTakeover(
  canvas: HTMLCanvasElement,
  isPaused: () => boolean,
  tour: TourControls,
  callback: () => void,
): () => void {
  return listen(TAKING_OVER, (event) => {
    // The click that ends the tap on Start Demo is not a visitor's: theirs would have begun with a pointerdown.
    if ((event.type === 'click' && event.target === canvas) || isPaused() || isForInspector(event, canvas)) return;
    const step = event instanceof KeyboardEvent && isGameKey(event, gameElementOf(canvas)) && STEPS[event.key];
    if (step) {
      event.stopPropagation();
      event.preventDefault();
      if (!event.repeat) tour.step(step);
      return;
    }
    if ((event as KeyboardEvent).repeat || (tour.areOnShow() && isForButton(event))) return;
    // The gesture that takes over must not also make the first move.
    event.stopPropagation();
    if (event instanceof KeyboardEvent && PRESSING.includes(event.key)) event.preventDefault();
    callback();
  });
}

/** Calls back while someone is at the controls. Returns its unbind. */
export function onActivity(callback: () => void): () => void {
  let last = Number.NEGATIVE_INFINITY;
  return listen([...TAKING_OVER, 'pointermove'], () => {
    if (performance.now() - last < LEAST_GAP_MS) return;
    last = performance.now();
    callback();
  });
}
