import { createSignal, type Subscribable } from '../../dock/redraw.ts';
import type { Design } from '../../rooms/design.ts';
import type { Arrangement } from '../../rooms/loaded-room.ts';
import type { RoomSwitcher } from '../../rooms/room-switcher.ts';
import { plainSettings, type RoomSettings } from '../../rooms/settings.ts';
import { createHistory, type History } from '../history.ts';
import { isSameDesign, withSettings } from './changes.ts';

/** Finding the tour and the spawn point can be slow, so it waits for a pause in the changes. */
const FILL_AFTER_MS = 200;

/** Keeps the room on show arranged as the design's history says. */
export interface RoomSession extends Subscribable {
  readonly history: History<Design>;
  /** Of the model that is being edited, while it is on show. It may lag behind the history. */
  arrangement(): Arrangement | undefined;
  /** Takes up the room on show. Its design is one more step of the history, or else the first. */
  adopt(isNextStep: boolean): void;
  /** Changes in a row that name the same `run` are undone together. */
  change(edit: (design: Design) => Design, run?: string): void;
  /** What the game has chosen for all that the design leaves out, once that is known. */
  chosen(): RoomSettings | undefined;
  /** Resolves when the room has caught up with the history. */
  settled(): Promise<void>;
}

export function createRoomSession(
  switcher: Pick<RoomSwitcher, 'room' | 'rearrange' | 'onChange'>,
  onFailure: (error: unknown) => void,
): RoomSession {
  const { subscribe, tell } = createSignal();
  const history = createHistory<Design>({ settings: plainSettings('') });
  let model: Arrangement['model'] | undefined;
  let chosen: RoomSettings | undefined;
  let filling: ReturnType<typeof setTimeout> | undefined;
  let turn = Promise.resolve();

  function arrangement(): Arrangement | undefined {
    const shown = switcher.room().arrangement;
    return shown?.model === model ? shown : undefined;
  }

  /** Changes that were made meanwhile are skipped over, so a slow room never falls further behind. */
  async function catchUp(): Promise<void> {
    const [design, shown] = [history.present(), arrangement()];
    if (!shown || isSameDesign(design, shown.design)) return;
    await switcher.rearrange({
      design: withSettings(design, { model: switcher.room().name }),
      tableIndex:
        shown.tableIndex <= (design.settings.moreTables?.length ?? Number.POSITIVE_INFINITY) ? shown.tableIndex : 0,
    });
  }

  async function fill(): Promise<void> {
    const shown = arrangement();
    // The tour's plan adds its doubts to the report.
    const [filled] = await Promise.all([shown?.filled(), shown && switcher.room().planTour?.()]);
    if (shown !== arrangement()) return;
    chosen = filled;
    tell();
  }

  function fillSoon(): void {
    clearTimeout(filling);
    filling = setTimeout(() => fill().catch(onFailure), FILL_AFTER_MS);
    tell();
  }

  history.subscribe(() => {
    turn = turn.then(catchUp).catch(onFailure);
    tell();
  });
  switcher.onChange(() => {
    // A model that has left the stage must not be kept in memory.
    if (!arrangement()) [model, chosen] = [undefined, undefined];
    fillSoon();
  });

  return {
    subscribe,
    history,
    arrangement,
    adopt(isNextStep): void {
      const shown = switcher.room().arrangement;
      const design = shown?.design ?? { settings: plainSettings('') };
      model = shown?.model;
      if (!isNextStep) history.reset(design);
      else if (!isSameDesign(design, history.present())) history.change(design);
      fillSoon();
    },
    change(edit, run): void {
      const next = edit(history.present());
      if (!isSameDesign(next, history.present())) history.change(next, run);
    },
    chosen: () => chosen,
    settled: () => turn,
  };
}
