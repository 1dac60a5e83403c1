import type { Clock } from '../play/clock.ts';
import { type Framing, lensFor } from '../stage/camera.ts';
import type { Stage } from '../stage/stage.ts';
import { createTweens } from '../stage/tweens.ts';
import type { Rect } from '../stage/viewport.ts';
import { withLargeText } from './enlarge.ts';
import { offerMoreLetters } from './fonts.ts';
import { gameElementOf } from './game-element.ts';
import { bindInput } from './input.ts';
import { createLayers, type Trees } from './layers.ts';
import { flatten, layOut, type Placed } from './layout.ts';
import type { Attention } from './marks.ts';
import { createMirror } from './mirror.ts';
import { createPaintBudget } from './paint-budget.ts';
import { type Shape, shapeOf, type TextSize } from './shape.ts';
import { isDialog, isReadable, isUsable, type Targets } from './targets.ts';
import { placeTooltip, withHoldTooltip, withRefusalTooltip } from './tooltip.ts';
import { column, type Screen } from './widget.ts';

/** While the scene moves, a frame repaints about this share of the screen, and leaves other panels to the next. */
const PAINTED_IN_MOTION = 0.15;

export interface HudOptions {
  readonly stage: Stage;
  /** The page mirror's root. */
  readonly main: HTMLElement;
  /** Times the HUD's own motion. It is never held, so that a menu can open over a paused game. */
  readonly clock: Clock;
  /** Skips the game's current pause. False if there is none. */
  readonly hurry: () => boolean;
  readonly onPress: () => void;
}

export interface Hud {
  /** `build` is called again whenever the shape changes. The mirror follows at once, and the picture next frame. */
  show(build: (shape: Shape) => Screen, framing: Framing, textSize: TextSize): void;
  /** Shows the next screen at once, without its entrances and exits. */
  cut(): void;
}

export function createHud({ stage, main, clock, hurry, onPress }: HudOptions): Hud {
  const tweens = createTweens(clock);
  const layers = createLayers(stage.scene, tweens, stage.requestFrame);
  const mirror = createMirror(main);
  const game = gameElementOf(stage.canvas);
  const offsets = new Map<string, number>();
  let build: (shape: Shape) => Screen = () => ({ base: column({}) });
  let framing: Framing = { width: 1, above: 1, below: 1, minScale: 1 };
  let textSize: TextSize = 'normal';
  let showsKeys = matchMedia('(hover: hover) and (pointer: fine)').matches;
  let shape = shapeOf(stage.viewport(), showsKeys);
  let screen = build(shape);
  let trees: Trees = {};
  let reachable: Placed[] = [];
  let tableArea: Rect | undefined;
  let attention: Attention = {};
  /** When each usable control, and the dialog, came within reach. */
  let offers = new Map<string, number>();
  let reading: { readonly id: string; readonly isHeld?: boolean } | undefined;
  let refusal: { readonly id: string; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  let outdated = true;
  let cutting = true;
  /** As last composed. A slow frame can outlast a motion, whose end must then still be drawn. */
  let isMidMotion = false;

  const find = (id: string | undefined): Placed | undefined => reachable.find((placed) => placed.id === id);

  function bounds(): Rect {
    const { left, top } = stage.viewport().safeArea;
    return { x: left / shape.zoom, y: top / shape.zoom, width: shape.width, height: shape.height };
  }

  function repaint(): void {
    outdated = true;
    stage.requestFrame();
  }

  function arrange(): void {
    focus.keepThrough(() => {
      const base = layOut('base', screen.base, bounds(), offsets);
      const dialog = screen.dialog && layOut('dialog', screen.dialog, bounds(), offsets);
      trees = { base, dialog };
      reachable = flatten(dialog ?? base);
      const offered = reachable.filter((placed) => isUsable(placed) || isDialog(placed));
      offers = new Map(offered.map(({ id }) => [id, offers.get(id) ?? performance.now()]));
      tableArea = flatten(base).find(({ widget }) => widget.isTableArea)?.rect;
      for (const id of offsets.keys()) if (!find(id)) offsets.delete(id);
      mirror.update(
        [{ tree: base, covered: !!dialog }, ...(dialog ? [{ tree: dialog, covered: false }] : [])],
        shape.zoom,
      );
    });
    repaint();
  }

  function rebuild(): void {
    shape = shapeOf(stage.viewport(), showsKeys, textSize);
    screen = withLargeText(build(shape), shape);
    arrange();
  }

  function endRefusal(): void {
    if (!refusal) return;
    clearTimeout(refusal.timer);
    refusal = undefined;
    repaint();
  }

  /** The widget whose tooltip is on show. */
  function explained(): Placed | undefined {
    const [read, refused] = [find(reading?.id), find(refusal?.id)];
    if (read && reading?.isHeld) return withHoldTooltip(read, shape);
    return refused && isUsable(refused) ? withRefusalTooltip(refused) : read;
  }

  // Nothing is drawn while the game is inert, so whatever was done then would be done blind.
  const targets: Targets = {
    reachable: () => reachable,
    zoom: () => shape.zoom,
    offeredAt: (id) => (id === undefined ? Math.max(0, ...offers.values()) : (offers.get(id) ?? 0)),
    press(id: string): void {
      const placed = find(id);
      if (!placed || !isUsable(placed) || game.inert) return;
      reading = undefined;
      endRefusal();
      onPress();
      placed.widget.control?.onPress();
    },
    attend(change: Attention): void {
      const next = { ...attention, ...change };
      if (JSON.stringify(next) !== JSON.stringify(attention)) repaint();
      attention = next;
    },
    read(id: string | undefined): boolean {
      const next = isReadable(find(id)) ? id : undefined;
      const changed = next !== reading?.id;
      reading = next === undefined ? undefined : { id: next };
      if (changed) repaint();
      return changed;
    },
    readHeld(id: string): void {
      reading = { id, isHeld: true };
      repaint();
    },
    refuse(id: string, ms: number): void {
      endRefusal();
      refusal = { id, timer: setTimeout(endRefusal, ms) };
      repaint();
    },
    scrollBy(listId: string, distance: number): boolean {
      const scroll = find(listId)?.scroll;
      const offset = scroll && Math.max(0, Math.min(scroll.range, scroll.offset + distance));
      if (offset === undefined || offset === scroll?.offset) return false;
      offsets.set(listId, offset);
      arrange();
      return true;
    },
    dismiss(): boolean {
      const onDismiss = game.inert ? undefined : screen.onDismiss;
      onDismiss?.();
      return !!onDismiss;
    },
    hurry: () => !screen.dialog && !game.inert && hurry(),
  };

  const focus = bindInput(stage.canvas, main, mirror, targets);
  const startShowingKeys = (): void => {
    showsKeys = true;
    rebuild();
  };
  addEventListener('keyup', startShowingKeys, { once: true });

  offerMoreLetters(rebuild);
  stage.setOverlay({
    resize: rebuild,
    isMoving: () => isMidMotion || outdated,
    compose() {
      const { zoom } = shape;
      const { width, height, density } = stage.viewport();
      const isRationed = stage.tweens.isMoving() && !cutting && !trees.dialog;
      const budget = createPaintBudget(isRationed ? PAINTED_IN_MOTION * width * height * density ** 2 : Infinity);
      if (outdated) {
        const read = explained();
        layers.update(
          { ...trees, tooltip: read && placeTooltip(read, bounds(), shape.textScale) },
          attention,
          zoom * density,
          budget,
        );
        outdated = budget.hasRefused();
        if (cutting) tweens.finish();
        cutting = false;
      }
      isMidMotion = tweens.isMoving();
      const area = tableArea ?? bounds();
      const { scale, x, y } = lensFor(framing, area);
      return {
        panes: layers.panes(attention.pressed, stage.isCalm()),
        hasPainted: budget.isUsed(),
        lens: { scale: scale * zoom, x: x * zoom, y: y * zoom },
        tableArea: { x: area.x * zoom, y: area.y * zoom, width: area.width * zoom, height: area.height * zoom },
      };
    },
  });

  return {
    show(nextBuild: (shape: Shape) => Screen, nextFraming: Framing, nextTextSize: TextSize): void {
      [build, framing, textSize] = [nextBuild, nextFraming, nextTextSize];
      rebuild();
    },
    cut(): void {
      cutting = true;
    },
  };
}
