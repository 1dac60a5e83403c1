import type { Art } from '../../../../ui/widget.ts';

/** Room for what stands out of the picture's box. */
const MARGIN = 4;

/** Keeps the pixels of one picture, because the HUD paints a whole panel again whenever the pointer crosses a button. */
export function createKeptPicture(): { keep(art: Art): Art; release(): void } {
  const pixels = document.createElement('canvas');
  // This puts it in main memory, where it outlasts the GPU.
  const brush = pixels.getContext('2d', { willReadFrequently: true });
  let painted: string | undefined;

  return {
    keep: (art) => ({
      id: art.id,
      paint(canvas, width, height): void {
        if (!brush) {
          art.paint(canvas, width, height);
          return;
        }
        const scale = canvas.getTransform().a;
        const [edge, wanted] = [Math.ceil(MARGIN * scale), `${art.id} ${width} ${height} ${scale}`];
        if (wanted !== painted) {
          Object.assign(pixels, {
            width: Math.round(width * scale) + 2 * edge,
            height: Math.round(height * scale) + 2 * edge,
          });
          brush.setTransform(scale, 0, 0, scale, edge, edge);
          art.paint(brush, width, height);
          painted = wanted;
        }
        canvas.scale(1 / scale, 1 / scale);
        canvas.drawImage(pixels, -edge, -edge);
      },
    }),
    release(): void {
      Object.assign(pixels, { width: 0, height: 0 });
      painted = undefined;
    },
  };
}
