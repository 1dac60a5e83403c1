// The service worker's way to choose between the server's copy of a file and the one that it has kept.

/** A kept game is to open within three seconds, and starting it takes up to two. */
const PATIENCE_MS = 800;
/** A page asks for its scenario, room and side files in turn, and must not wait again for each. */
const DOWN_FOR_MS = 10_000;
/** A request that hangs holds one of the browser's few connections, and keeps a new worker from taking over. */
const HANG_UP_MS = 60_000;
const GONE = [404, 410];

/** A `FetchEvent`, as far as it is used here. */
interface FetchRequest {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
}

/** Gives the server's copy, or `kept` if the server stalls or fails. `renew` gets a good answer, however late it is. */
type ChooseCopy = (
  event: FetchRequest,
  kept: Response,
  renew: (fresh: Response) => Promise<unknown>,
) => Promise<Response>;

export interface Network {
  readonly freshPage: ChooseCopy;
  readonly freshFile: ChooseCopy;
}

/** Resolves only when the body has all arrived, since a server can also stall in the middle of it. */
async function fetchWhole(request: Request, onSilence: () => void): Promise<Response> {
  const aborter = new AbortController();
  let timers: ReturnType<typeof setTimeout>[] = [];
  const stopWaiting = (): void => timers.forEach(clearTimeout);
  // Silence is timed, not the whole download, so that a large new room on a slow link is not passed over.
  function waitForMore(): void {
    stopWaiting();
    timers = [setTimeout(onSilence, PATIENCE_MS), setTimeout(() => aborter.abort(), HANG_UP_MS)];
  }

  try {
    waitForMore();
    const response = await fetch(request, { cache: 'no-cache', signal: aborter.signal });
    if (response.ok) await response.clone().body?.pipeTo(new WritableStream({ write: waitForMore }));
    return response;
  } finally {
    stopWaiting();
  }
}

export function createNetwork(): Network {
  let downUntil = 0;

  function choose(isAnswer: (status: number) => boolean): ChooseCopy {
    return (event, kept, renew) =>
      new Promise((respond) => {
        function giveUp(): void {
          downUntil = Date.now() + DOWN_FOR_MS;
          respond(kept);
        }
        async function take(response: Response): Promise<void> {
          if (!isAnswer(response.status)) return giveUp();
          respond(response.clone());
          if (response.ok) await renew(response);
        }
        if (Date.now() < downUntil) respond(kept);
        event.waitUntil(fetchWhole(event.request, giveUp).then(take, giveUp));
      });
  }

  const choosePage = choose((status) => status < 400);
  return {
    freshPage(...asked): Promise<Response> {
      // Each visit gives the server a new chance.
      downUntil = 0;
      return choosePage(...asked);
    },
    // If the server says that a file is gone, the kept copy is not used.
    freshFile: choose((status) => status < 400 || GONE.includes(status)),
  };
}
