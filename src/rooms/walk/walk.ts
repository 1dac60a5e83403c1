// Joins a walker to the stage's camera and the controls. It asks for frames only while something moves.
import { Vector2 } from '@babylonjs/core/pure.js';
import type { Clock } from '../../play/clock.ts';
import { at } from '../../play/lists.ts';
import type { CameraView } from '../../stage/camera.ts';
import type { Stage } from '../../stage/stage.ts';
import { easeInOut } from '../../stage/tweens.ts';
import type { RoomSwitcher } from '../room-switcher.ts';
import { between } from '../viewpoints.ts';
import { showAllSides } from './all-sides.ts';
import type { Walk, WalkReport } from './contract.ts';
import { bindControls, type Controls } from './controls.ts';
import { createSigns, type Signs } from './signs.ts';
import { movedTo, viewFrom } from './view.ts';
import { beginVisit, type Start, type Visit } from './visit.ts';
import { AT_REST } from './walker.ts';

const MS = { glide: 900, blink: 350 };
/** In metres. By then the player has found the controls. */
const FIRST_STEPS = 1.5;

export interface WalkOptions {
  readonly stage: Stage;
  readonly switcher: RoomSwitcher;
  /** The game's, whose speed the glides follow. */
  readonly clock: Pick<Clock, 'stretch'>;
  readonly pageClock: Clock;
  /** The spawn point, or the seat at the table of that index. */
  readonly from: 'spawn' | number;
  redraw(): void;
  /** Whether the player may sit at a table that is not the one in use. */
  isAnyTableAllowed(): boolean;
  /** Says whether a page lies over the room, at once and at each change. Returns its unbind. */
  watchCover(listener: (isCovered: boolean) => void): () => void;
}

export function createWalk(options: WalkOptions): Walk & Signs {
  const { stage, switcher, clock, pageClock, redraw } = options;
  let start: Start = options.from;
  let visit: Visit | undefined;
  let controls: Controls | undefined;
  let report: (report: WalkReport) => void = () => {};
  /** From the seat at the table of that index, or to it. */
  let glide: { readonly table: number; readonly isDown: boolean; progress(): number } | undefined;
  let [intent, movedAt, walked] = [AT_REST, pageClock.now(), 0];
  let near: number | undefined;
  let frame: number | undefined;

  const inUse = (): number => switcher.room().arrangement?.tableIndex ?? 0;
  const lengthOf = (ms: number): number => (stage.isCalm() ? 0 : clock.stretch(ms));
  /** Softens a cut. */
  const blink = (): unknown => stage.canvas.animate({ opacity: [0, 1] }, lengthOf(MS.blink));

  function view(seat: CameraView): CameraView {
    // Motion runs on the game's clock, which is held meanwhile, and would stop halfway.
    stage.tweens.finish();
    const table = visit?.tables[inUse()];
    if (!visit || !table) return seat;
    const standing = viewFrom(visit.gaze(), table, stage.viewport());
    if (!glide) return standing;
    const [seated, done] = [movedTo(at(visit.tables, glide.table), seat, table), easeInOut(glide.progress())];
    return between(standing, seated, glide.isDown ? done : 1 - done);
  }

  /** Brings the walker up to now, under what was last asked. So a key counts for as long as it was down, at any frame rate. */
  function catchUp(): boolean {
    const seconds = frame === undefined ? 0 : (pageClock.now() - movedAt) / 1000;
    const [walker, asked] = [visit?.walker(), intent];
    [movedAt, intent] = [pageClock.now(), controls?.intent() ?? AT_REST];
    if (!visit || !walker || glide) return !!glide;
    const before = walker.stance().feet;
    const isMoving = walker.advance(seconds, asked);
    const { feet } = walker.stance();
    if (walked < FIRST_STEPS) {
      walked += feet.subtract(before).length();
      if (walked >= FIRST_STEPS) report({ type: 'moved' });
    }
    void visit.guide.update(feet);
    const wasNear = near !== undefined;
    near = visit.tableInReach(near, options.isAnyTableAllowed());
    if (wasNear !== (near !== undefined)) report({ type: wasNear ? 'wentAway' : 'cameNear' });
    return isMoving || !!(intent.ahead || intent.right || intent.turnRight || intent.lookUp);
  }

  function tick(): void {
    // Asked for before the stage asks for its own, so that each frame is drawn after its step.
    frame = catchUp() && !pageClock.isHeld() ? requestAnimationFrame(tick) : undefined;
    stage.requestFrame();
  }

  function wake(): void {
    catchUp();
    frame ??= requestAnimationFrame(tick);
    stage.requestFrame();
  }

  async function glideAt(table: number, isDown: boolean): Promise<void> {
    const [since, ms] = [pageClock.now(), lengthOf(MS.glide)];
    const own = { table, isDown, progress: () => (ms ? Math.min(1, (pageClock.now() - since) / ms) : 1) };
    glide = own;
    wake();
    if (ms) await new Promise<void>((arrive) => pageClock.after(ms, arrive));
    if (glide === own && !isDown) glide = undefined;
  }

  const signs = createSigns(
    stage,
    () => (glide ? undefined : visit),
    () => controls?.stick(),
  );

  function onTap(point: Vector2): void {
    const marker = signs.marker();
    const isOnMarker = near === undefined && marker && Vector2.Distance(marker.at, point) < 48;
    void visit?.goTo(isOnMarker ? 'table' : point, stage.viewport(), stage.isCalm()).then(wake);
  }

  return {
    ...signs,
    takeCamera(listener): () => void {
      report = listener;
      switcher.controlCamera(view);
      const hideSides = showAllSides(stage);
      const unbind = switcher.onChange(({ arrangement }) => {
        const before = visit?.room.arrangement;
        const isSame = !!before && before.model === arrangement?.model;
        const isUnmoved = isSame && JSON.stringify(before.layout.frame) === JSON.stringify(arrangement.layout.frame);
        start = (isUnmoved && visit?.walker().stance()) || 'spawn';
        if (!isUnmoved) visit = undefined;
        report({ type: 'roomChanged' });
      });
      return () => {
        unbind();
        hideSides();
        [visit, glide, report] = [undefined, undefined, () => {}];
        switcher.controlCamera(undefined);
      };
    },
    async findFloor(signal): Promise<void> {
      const onGuided = (isDistance: boolean): void => (isDistance ? redraw() : stage.requestFrame());
      const begun = await beginVisit(switcher.room(), start, onGuided);
      if (signal.aborted) return;
      [visit, glide, near] = [begun, undefined, undefined];
      if (start === 'spawn') blink();
    },
    async rise(): Promise<void> {
      if (typeof start === 'number') await glideAt(start, false);
    },
    lookAround(): void {
      near = undefined;
      wake();
    },
    takeControls(): () => void {
      let listening: AbortController | undefined;
      function listen(isCovered: boolean): void {
        listening?.abort();
        listening = new AbortController();
        const listener = {
          onTap,
          onChange: wake,
          onLook(right: number, up: number): void {
            if (!glide) visit?.walker().look(right, up);
            stage.requestFrame();
          },
          onConfirm(): boolean {
            const isNear = near !== undefined;
            report({ type: 'confirmed' });
            return isNear;
          },
        };
        controls = isCovered ? undefined : bindControls(stage, listener, listening.signal);
        wake();
      }
      const unbind = options.watchCover(listen);
      return () => {
        unbind();
        listening?.abort();
        controls = undefined;
      };
    },
    skipToTable(): void {
      visit?.standAtTable();
      near = inUse();
      blink();
    },
    async sit(): Promise<void> {
      const table = near ?? inUse();
      await Promise.all([glideAt(table, true), table !== inUse() && switcher.rearrange({ tableIndex: table })]);
    },
  };
}
