import type { Vector3 } from '@babylonjs/core/pure.js';
import { type JSX, render } from 'preact';
import { PALETTE } from '../../../dock/palette.ts';
import type { EditorCamera } from './camera.ts';

/** In metres. Nearer than this, the camera is at the marker. */
const HERE = 0.3;

/** A labelled place in the world. */
export interface Marker {
  readonly kind: 'table' | 'seat' | 'spawn' | 'stop';
  readonly label: string;
  readonly at: Vector3;
  /** What it looks at. */
  readonly towards?: Vector3;
}

function Pin({ marker, camera }: { readonly marker: Marker; readonly camera: EditorCamera }): JSX.Element | null {
  const { kind, label, at, towards } = marker;
  const distance = at.subtract(camera.viewpoint().eye).length();
  const here = distance > HERE && camera.project(at);
  if (!here) return null;
  const ahead =
    towards &&
    camera.project(
      at.add(
        towards
          .subtract(at)
          .normalize()
          .scale(distance / 50),
      ),
    );
  const turn = ahead && Math.atan2(ahead.y - here.y, ahead.x - here.x);
  return (
    <div class="marker" data-kind={kind} style={`translate:${here.x}px ${here.y}px`}>
      {turn !== undefined && <i style={`rotate:${turn}rad`} />}
      <b>{label}</b>
    </div>
  );
}

/** Labels over the canvas, until the signal says to stop. They show through walls. Returns what draws them. */
export function createMarkers(
  canvas: HTMLElement,
  camera: EditorCamera,
  signal: AbortSignal,
): (markers: readonly Marker[]) => void {
  // The panel lists the same places.
  const root = Object.assign(document.createElement('div'), { id: 'editor-markers', ariaHidden: 'true' });
  root.style.cssText = PALETTE;
  canvas.after(root);
  signal.addEventListener('abort', () => {
    render(null, root);
    root.remove();
  });
  return (markers) =>
    render(
      markers.map((marker) => <Pin key={marker.label} marker={marker} camera={camera} />),
      root,
    );
}
