import {
  AxisDragGizmo,
  AxisScaleGizmo,
  Color3,
  PickingInfo,
  PickWithRay,
  PlaneDragGizmo,
  PlaneRotationGizmo,
  PointerEventTypes,
  PointerInfo,
  Quaternion,
  RegisterStandardMaterial,
  TransformNode,
  UtilityLayerRenderer,
  Vector3,
} from '@babylonjs/core/pure.js';
import type { TablePlace } from '../../../rooms/frame.ts';
import { TAP_PIXELS } from '../../../rooms/gestures.ts';
import type { Stage } from '../../../stage/stage.ts';
import { gameElementOf } from '../../../ui/game-element.ts';
import { COLOR } from '../../../ui/theme.ts';
import type { EditorCamera } from './camera.ts';

/** Babylon's gizmos reach this far from their middle, at a distance of 1 and a `scaleRatio` of 1. */
const GIZMO_REACH = 0.1;
/** How far from a handle a press still takes it, in CSS pixels. */
const REACH = { mouse: 6, touch: 18 };
const AROUND = Array.from({ length: 8 }, (_, step) => (step * Math.PI) / 4);

export type Handle = 'slide' | 'lift' | 'turn' | 'size';

export interface GizmoListener {
  onDrag(place: TablePlace, handle: Handle): void;
  onDrop(place: TablePlace, handle: Handle): void;
}

export interface TableGizmo {
  /** Call it before each frame. Given no place, it hides. */
  show(place: TablePlace | undefined): void;
  isHeld(): boolean;
}

export function putAt(node: TransformNode, { at, yaw, radius }: TablePlace): void {
  node.position.copyFrom(at);
  node.rotationQuaternion = Quaternion.FromEulerAngles(0, yaw, 0);
  node.scaling.setAll(radius);
  node.computeWorldMatrix(true);
}

/** Each with its reach in CSS pixels. They are of different sizes so that all can be shown at once. */
function handlesOn(layer: UtilityLayerRenderer) {
  const [red, green, blue, gold, ink] = [COLOR.red, COLOR.green, COLOR.blue, COLOR.gold, COLOR.ink].map(
    Color3.FromHexString,
  );
  const size = new AxisScaleGizmo(Vector3.Left(), gold, layer, null, 1);
  size.uniformScaling = true;
  return [
    { handle: 'slide', reach: 85, gizmo: new PlaneDragGizmo(Vector3.Up(), gold, layer) },
    { handle: 'slide', reach: 68, gizmo: new AxisDragGizmo(Vector3.Right(), red, layer, null, 4) },
    { handle: 'slide', reach: 68, gizmo: new AxisDragGizmo(Vector3.Forward(), blue, layer, null, 4) },
    { handle: 'lift', reach: 72, gizmo: new AxisDragGizmo(Vector3.Up(), green, layer, null, 4) },
    { handle: 'turn', reach: 104, gizmo: new PlaneRotationGizmo(Vector3.Up(), ink, layer, 64, null, false, 3) },
    { handle: 'size', reach: 138, gizmo: size },
  ] as const;
}

/** Babylon's gizmos, until the signal says to stop. The scene hears no pointer itself, so they are told of it here. */
export function createTableGizmo(
  stage: Stage,
  camera: EditorCamera,
  { onDrag, onDrop }: GizmoListener,
  signal: AbortSignal,
): TableGizmo {
  RegisterStandardMaterial();
  const game = gameElementOf(stage.canvas);
  const layer = new UtilityLayerRenderer(stage.scene, false);
  const scene = layer.utilityLayerScene;
  const node = new TransformNode('table', scene);
  const handles = handlesOn(layer);
  let place: TablePlace | undefined;
  let dragger: number | undefined;
  let hovered: unknown;
  let hasMoved = false;
  let pressed: PointerEvent | undefined;

  function dragged(from: TablePlace, handle: Handle): TablePlace {
    const front = node.getDirection(Vector3.Forward());
    if (handle === 'turn') return { ...from, yaw: Math.atan2(front.x, front.z) };
    if (handle === 'size') return { ...from, radius: Math.abs(node.scaling.x) };
    return { ...from, at: node.position.clone() };
  }

  for (const { gizmo, handle } of handles) {
    gizmo.attachedNode = node;
    gizmo.updateGizmoRotationToMatchAttachedMesh = false;
    for (const material of [gizmo.coloredMaterial, gizmo.hoverMaterial]) {
      material.disableLighting = true;
      material.emissiveColor = material.diffuseColor;
    }
    gizmo.dragBehavior.detachCameraControls = false;
    gizmo.dragBehavior.onDragObservable.add(() => {
      hasMoved = true;
      if (place) onDrag(dragged(place, handle), handle);
    });
    gizmo.dragBehavior.onDragEndObservable.add(() => {
      if (place && hasMoved) onDrop(dragged(place, handle), handle);
      hasMoved = false;
    });
  }

  /** The handle under the pointer, or else one close by. */
  function pickAt({ clientX, clientY, pointerType }: PointerEvent): PickingInfo {
    const { left, top } = stage.canvas.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const reach = pointerType === 'mouse' ? REACH.mouse : REACH.touch;
    const ray = camera.rayThrough(x, y);
    const around = [reach / 2, reach].flatMap((far) =>
      AROUND.map((angle) => camera.rayThrough(x + far * Math.cos(angle), y + far * Math.sin(angle))),
    );
    for (const each of dragger === undefined ? [ray, ...around] : []) {
      // Every arrow starts in the middle, where a press is meant for the square.
      const onSquare = PickWithRay(scene, each, (mesh) => mesh.isDescendantOf(handles[0].gizmo._rootMesh));
      const pick = onSquare?.hit ? onSquare : PickWithRay(scene, each);
      if (pick?.hit) return Object.assign(pick, { ray });
    }
    return Object.assign(new PickingInfo(), { ray });
  }

  function pass(type: number, event: PointerEvent): void {
    if (!place || (dragger ?? event.pointerId) !== event.pointerId) return;
    const pick = pickAt(event);
    scene.onPointerObservable.notifyObservers(new PointerInfo(type, event as never, pick), type);
    const wasDragging = dragger !== undefined;
    dragger = handles.some(({ gizmo }) => gizmo.dragBehavior.dragging) ? event.pointerId : undefined;
    if (dragger !== undefined || wasDragging || hovered !== pick.pickedMesh) stage.requestFrame();
    hovered = pick.pickedMesh;
    stage.canvas.style.cursor = dragger === undefined ? (hovered ? 'grab' : 'crosshair') : 'grabbing';
  }

  function press(event: PointerEvent): void {
    if (event.button === 0 && event.isPrimary) pass(PointerEventTypes.POINTERDOWN, event);
    if (dragger === event.pointerId) pressed = event;
  }

  function hoverOrDrag(event: PointerEvent): void {
    // A tap on a handle is for the floor behind it.
    const wandered = pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
    const isDrag = hasMoved || (wandered ?? 0) >= TAP_PIXELS;
    if (dragger === undefined ? !event.buttons : isDrag) pass(PointerEventTypes.POINTERMOVE, event);
  }

  function cancel(): void {
    for (const { gizmo } of handles) gizmo.dragBehavior.releaseDrag();
    dragger = undefined;
  }

  const options = { signal, capture: true };
  game.addEventListener('pointerdown', press, options);
  game.addEventListener('pointermove', hoverOrDrag, options);
  game.addEventListener('pointerup', (event) => pass(PointerEventTypes.POINTERUP, event), options);
  game.addEventListener('pointercancel', cancel, options);
  scene.executeWhenReady(stage.requestFrame);
  signal.addEventListener('abort', () => {
    cancel();
    for (const { gizmo } of handles) gizmo.dispose();
    layer.dispose();
    stage.canvas.style.cursor = '';
  });

  return {
    isHeld: () => dragger !== undefined,
    show(next): void {
      layer.shouldRender = !!next;
      for (const { gizmo, reach } of handles) gizmo.scaleRatio = reach / GIZMO_REACH / camera.focalLength();
      if (dragger !== undefined) return;
      place = next;
      if (next) putAt(node, next);
    },
  };
}
