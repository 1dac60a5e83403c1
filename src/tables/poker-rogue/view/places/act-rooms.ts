import { at } from '../../../../play/lists.ts';
import { BUILT_IN_ROOMS } from '../../../../rooms/built-in.ts';
import { roomsOf } from '../../../../rooms/stage-rooms.ts';
import { download } from '../../../../stage/gltf.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import type { Rogue } from '../../rules/game-types.ts';

const ACT_ROOMS = ['parlour', 'back-room', 'vault'] as const;
const FADE = { out: 280, hold: 80, back: 700 };

/** Endless play goes round the house again. */
const roomOfAct = (act: number): string => at(ACT_ROOMS, (act - 1) % ACT_ROOMS.length);

/** Moves the game to each act's room, unless somebody has chosen one. */
export function createStaging({ stage, redraw, effects, after }: StagingKit<Rogue>): Staging<Rogue> {
  const { choice } = roomsOf(stage, redraw);
  const fetched = new Set<string>();
  let suggestedAt: string | undefined;
  let endFade: (() => void) | undefined;

  /** Resolves in the dark. */
  function fadeOut(): Promise<void> {
    endFade?.();
    if (stage.isCalm()) return Promise.resolve();
    effects.dimLamp(0, FADE.out);
    return new Promise((resolve) => {
      endFade = resolve;
      after(FADE.out, (isLate) => {
        if (!isLate) effects.blackout({ hold: FADE.hold, fade: FADE.back });
        effects.dimLamp(1, FADE.back);
        resolve();
      });
    });
  }

  function fetchAhead(id: string): void {
    const room = BUILT_IN_ROOMS.find((each) => each.id === id);
    if (!room || fetched.has(id) || !choice.isAutomatic()) return;
    fetched.add(id);
    // This only warms the browser's cache.
    download(room.url).catch(() => {});
  }

  function reset(): void {
    // What was scheduled has been dropped, and the swap must not wait for it.
    endFade?.();
    suggestedAt = undefined;
  }

  return {
    reset,
    show({ view: { act, path, floors } }): void {
      // Once a stop, so that a room that failed to arrive is asked for again.
      const stop = `${act} ${path.length}`;
      if (stop === suggestedAt) return;
      suggestedAt = stop;
      void choice.suggest(roomOfAct(act), fadeOut);
      const nextAct = floors[path.length + 2]?.act ?? act;
      if (nextAct !== act) fetchAhead(roomOfAct(nextAct));
    },
    dispose(): void {
      reset();
      void choice.suggest(undefined);
    },
  };
}
