import { DynamicTexture, Texture } from '@babylonjs/core/pure.js';
import type { Stage } from '../../../../../stage/stage.ts';
import type { Art } from '../../../../../ui/widget.ts';
import { CARD_ASPECT } from '../../card-art.ts';

const [COLUMNS, ROWS] = [5, 2];
/** Texels across a card: twice its pixels where that is cheap, so that a card at an angle stays sharp. */
const TEXELS = { least: 128, most: 320, perPixel: 2 };
/** Clear texels round each cell, so that filtering never reaches a neighbour. */
const BORDER = 2;

/** `width` is in the HUD's units, and decides how much detail the picture has. */
interface Face {
  readonly art: Art;
  readonly width: number;
}

/** The pictures of the cards on the felt, in one texture. */
export interface CardAtlas {
  readonly texture: Texture;
  /** The next frame paints those that have changed. `pixels` is how many the widest card has across it on screen. */
  paint(faces: readonly Face[], pixels: number): void;
  /** The left, top, width and height of a picture, as texture coordinates. */
  cellOf(index: number): readonly [number, number, number, number];
  dispose(): void;
}

export function createCardAtlas({ scene, requestFrame }: Stage): CardAtlas {
  const texture = new DynamicTexture('cards', 4, scene, false, Texture.BILINEAR_SAMPLINGMODE);
  const canvas = texture.getContext().canvas as HTMLCanvasElement;
  let cell = { width: 0, height: 0 };
  let painted: string[] = [];
  let latest: readonly Face[] = [];
  let isDue = false;

  const cornerOf = (index: number): [number, number] => [
    (index % COLUMNS) * (cell.width + 2 * BORDER) + BORDER,
    Math.floor(index / COLUMNS) * (cell.height + 2 * BORDER) + BORDER,
  ];

  function resize(texels: number): void {
    cell = { width: texels, height: Math.round(texels / CARD_ASPECT) };
    texture.scaleTo(COLUMNS * (cell.width + 2 * BORDER), ROWS * (cell.height + 2 * BORDER));
    painted = [];
  }

  function paintCell({ art, width }: Face, index: number): void {
    const brush = texture.getContext() as CanvasRenderingContext2D;
    brush.save();
    brush.translate(...cornerOf(index));
    brush.beginPath();
    brush.rect(0, 0, cell.width, cell.height);
    brush.clip();
    brush.clearRect(0, 0, cell.width, cell.height);
    brush.scale(cell.width / width, cell.width / width);
    art.paint(brush, width, width / CARD_ASPECT);
    brush.restore();
  }

  function paint(faces: readonly Face[], pixels: number): void {
    [latest, isDue] = [faces, true];
    const texels = Math.round(Math.max(TEXELS.least, Math.min(TEXELS.most, pixels * TEXELS.perPixel)));
    if (texels !== cell.width) resize(texels);
  }

  /** One move can build the screen several times, and a tap should not wait for an upload. */
  function paintLatest(): void {
    if (!isDue) return;
    isDue = false;
    const ids = latest.map(({ art, width }) => `${art.id} ${Math.round(width)}`);
    if (ids.every((id, index) => id === painted[index])) return;
    for (const [index, face] of latest.entries()) if (ids[index] !== painted[index]) paintCell(face, index);
    painted = ids;
    texture.update(false, true);
  }

  /** Whatever takes the WebGL context may wipe the canvas too, and a font may arrive late. */
  function repaint(): void {
    painted = [];
    isDue = true;
    requestFrame();
  }
  const listening = new AbortController();
  canvas.addEventListener('contextrestored', repaint, listening);
  document.fonts.addEventListener('loadingdone', repaint, listening);
  const restoring = scene.getEngine().onContextRestoredObservable.add(repaint);
  const painting = scene.onBeforeRenderObservable.add(paintLatest);

  return {
    texture,
    paint,
    cellOf(index) {
      const { width, height } = texture.getSize();
      const [x, y] = cornerOf(index);
      return [x / width, y / height, cell.width / width, cell.height / height];
    },
    dispose(): void {
      listening.abort();
      restoring.remove();
      painting.remove();
      Object.assign(canvas, { width: 0, height: 0 });
      texture.dispose();
    },
  };
}
