/** A frame cheaper than about 10 ms earns no rest, so a GPU runs at the display's rate. */
const FREE_MS = 16;
/** Past that, each millisecond of work earns this much rest, which keeps a slow device more than half idle. */
const REST_PER_MS = 1.5;
/** However bad one measurement was, the room keeps breathing. */
const LONGEST_REST_MS = 1000;

/** What the picture needs after the frame just drawn. */
export type Demand = 'animating' | 'ambient' | 'still';

export interface Painter {
  draw(): Demand;
  /** Resolves when the GPU has finished all that was drawn. */
  finished(): Promise<void>;
}

export interface Pacer {
  /** Draws on the next animation frame, however many times it is asked. */
  requestFrame(): void;
  /** Draws nothing until every suspension has been lifted. Returns its lift. */
  suspend(): () => void;
}

function restAfter(costMs: number): number {
  return Math.min(LONGEST_REST_MS, Math.max(0, costMs * REST_PER_MS - FREE_MS));
}

export function createPacer(painter: Painter): Pacer {
  const suspensions = new Set<symbol>();
  let requested = false;
  let framesDrawn = 0;

  function requestFrame(): void {
    if (requested || suspensions.size > 0) return;
    requested = true;
    requestAnimationFrame(frame);
  }

  async function frame(): Promise<void> {
    requested = false;
    if (suspensions.size > 0) return;
    const thisFrame = ++framesDrawn;
    const startedAt = performance.now();
    const demand = painter.draw();
    if (demand === 'animating') requestFrame();
    if (demand !== 'ambient') return;
    await painter.finished();
    const nextAmbientFrame = (): void => {
      if (thisFrame === framesDrawn) requestFrame();
    };
    setTimeout(nextAmbientFrame, restAfter(performance.now() - startedAt));
  }

  return {
    requestFrame,
    suspend(): () => void {
      const suspension = Symbol('suspension');
      suspensions.add(suspension);
      return () => {
        suspensions.delete(suspension);
        requestFrame();
      };
    },
  };
}
