import { radiance } from '../../../../../ui/art.ts';
import { blend, COLOR, FONT, fade } from '../../../../../ui/theme.ts';
import type { Art } from '../../../../../ui/widget.ts';

const BAND = [
  [0, 0],
  [0.08, 0.85],
  [0.92, 0.85],
  [1, 0],
] as const;

/** A dark band that fades at both ends, for words that stand over the white of the cards. */
export function onBand(art: Art): Art {
  return {
    id: `${art.id}-on-band`,
    paint(canvas, width, height): void {
      const shade = canvas.createLinearGradient(0, 0, width, 0);
      for (const [stop, opacity] of BAND) shade.addColorStop(stop, fade(COLOR.night, opacity));
      canvas.fillStyle = shade;
      canvas.fillRect(0, height * 0.12, width, height * 0.76);
      art.paint(canvas, width, height);
    },
  };
}

/** Words in struck metal with a dark outline, as large as fits, so that they read over anything. */
export function headline(words: string, hue: string, size: number, hasRays = false): Art {
  return {
    id: `headline ${words} ${hue} ${size} ${hasRays}`,
    paint(canvas, width, height): void {
      if (hasRays) {
        canvas.save();
        for (const _coat of ['under', 'over']) {
          canvas.save();
          radiance(hue).paint(canvas, width, height);
          canvas.restore();
        }
        canvas.restore();
      }
      canvas.font = `${size}px ${FONT.display}`;
      const fitted = Math.min(size, (size * width * 0.9) / canvas.measureText(words).width);
      const metal = canvas.createLinearGradient(0, height / 2 - fitted * 0.4, 0, height / 2 + fitted * 0.4);
      metal.addColorStop(0, '#fffdf4');
      metal.addColorStop(0.5, hue);
      metal.addColorStop(1, blend(hue, COLOR.night, 0.25));
      Object.assign(canvas, { font: `${fitted}px ${FONT.display}`, textAlign: 'center', lineJoin: 'round' });
      Object.assign(canvas, { fillStyle: metal, strokeStyle: '#120806', lineWidth: 3 + fitted * 0.13 });
      const baseline = height / 2 + fitted * 0.35;
      canvas.strokeText(words, width / 2, baseline);
      canvas.fillText(words, width / 2, baseline);
    },
  };
}
