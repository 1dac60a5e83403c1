// What is drawn in place of a table's HUD while the camera is out of the seat.
import type { Exhibit, TourStop } from '../../stage/rooms/exhibit.ts';
import { button, centred, flourish } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, row, type Screen, text, type Widget } from '../../ui/widget.ts';
import { INVITATION } from './demo.ts';
import type { FreeCamera } from './free-camera.ts';

function plaque(shape: Shape, key: string, children: readonly Child[]): Widget {
  const maxWidth = Math.min(640, shape.width - 2 * SPACE.l);
  const padding = [SPACE.m, shape.form === 'tall' ? SPACE.l : SPACE.xl] as const;
  return column(
    { key, skin: SKIN.glass, padding, gap: SPACE.xs, maxWidth, motion: { enter: 'rise', exit: 'fade' } },
    children,
  );
}

export function tourScreen(shape: Shape, { title, byline }: Exhibit, { caption }: TourStop, problem?: string): Screen {
  const isWide = shape.form === 'wide';
  return {
    base: column({ align: 'center', justify: 'between', padding: isWide ? SPACE.xl : SPACE.m }, [
      plaque(shape, 'title', [
        text(title, centred({ ...TYPE.title, size: isWide ? 28 : 19 }), { semantics: { role: 'title' } }),
        !!byline && flourish(),
        !!byline && text(byline, centred(TYPE.body)),
        !!problem && text(problem, centred({ ...TYPE.body, color: COLOR.red }), { semantics: { role: 'alert' } }),
      ]),
      plaque(shape, `caption ${caption}`, [
        !!caption && text(caption, centred({ ...TYPE.body, size: isWide ? 20 : 16 })),
        text(INVITATION.text, centred({ ...TYPE.detail, color: COLOR.gold })),
      ]),
    ]),
  };
}

export function cameraScreen(shape: Shape, camera: FreeCamera): Screen {
  const overhead = camera.isOverhead();
  const advice = shape.showsKeys
    ? 'Drag or arrows to turn. Shift-drag or WASD to move. Wheel, + or - to zoom.'
    : 'Drag to turn. Two fingers move and zoom.';
  return {
    base: column({ align: 'center', justify: 'end', padding: SPACE.m }, [
      plaque(shape, 'camera', [
        text('Free Camera', centred({ ...TYPE.label, color: COLOR.gold }), { semantics: { role: 'title' } }),
        text(advice, centred(TYPE.small)),
        row({ gap: SPACE.s, justify: 'center' }, [
          button(shape, {
            label: 'Top Down',
            hotkey: 'T',
            pressed: overhead,
            tone: overhead ? 'primary' : 'plain',
            onPress: () => camera.setOverhead(!overhead),
          }),
          button(shape, { label: 'Save PNG', hotkey: 'P', onPress: camera.savePng }),
          button(shape, { label: 'Done', onPress: camera.close }),
        ]),
      ]),
    ]),
  };
}
