import { radiance } from '../../../../../ui/art.ts';
import { blend, COLOR, FONT } from '../../../../../ui/theme.ts';
import type { Art } from '../../../../../ui/widget.ts';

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
