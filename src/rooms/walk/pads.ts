import { AT_REST, type Intent } from './walker.ts';

const POLL_MS = 16;
/** A worn stick does not come back to the very middle. */
const DEAD_ZONE = 0.18;
/** The left stick's click, and both triggers. */
const RUN_BUTTONS = [10, 6, 7];

/** Gentle near the middle, for fine aim. */
export function tiltOf(x: number, y: number): readonly [number, number] {
  const length = Math.hypot(x, y);
  if (length <= DEAD_ZONE) return [0, 0];
  const strength = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 1.5;
  return [(x / length) * strength, (y / length) * strength];
}

function connected(): Gamepad[] {
  try {
    // Other devices, such as pedals, rest at full tilt.
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // A host page may forbid them.
    return [];
  }
}

function intentOf({ axes: [leftX = 0, leftY = 0, rightX = 0, rightY = 0], buttons }: Gamepad): Intent | undefined {
  const [[right, back], [turnRight, down]] = [tiltOf(leftX, leftY), tiltOf(rightX, rightY)];
  if (!(right || back || turnRight || down)) return undefined;
  return { ahead: -back, right, turnRight, lookUp: -down, isRunning: RUN_BUTTONS.some((at) => buttons[at]?.pressed) };
}

/** Gives what the sticks ask for. They are read only while a gamepad is connected. */
export function bindPads(onChange: () => void, signal: AbortSignal): () => Intent {
  let intent: Intent | undefined;
  let polling: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(polling);
    const [pads, before] = [connected(), intent];
    intent = pads.map(intentOf).find(Boolean);
    if (intent || before) onChange();
    if (pads.length > 0 && !signal.aborted) polling = setTimeout(poll, POLL_MS);
  }

  /** The HUD is sent a tilted stick as an arrow key without a place, and would move the focus. */
  function keepFromHud(event: KeyboardEvent): void {
    if (!event.code && event.key.startsWith('Arrow') && connected().some(intentOf)) event.stopPropagation();
  }

  addEventListener('gamepadconnected', poll, { signal });
  addEventListener('keydown', keepFromHud, { signal, capture: true });
  signal.addEventListener('abort', () => clearTimeout(polling));
  polling = setTimeout(poll);
  return () => intent ?? AT_REST;
}
