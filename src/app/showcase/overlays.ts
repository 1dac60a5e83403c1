// What is drawn in place of a table's HUD while the camera is out of the seat.

import type { FreeCameraActor } from '../../modes/free-camera.ts';
import { NOTICES } from '../../modes/notices.ts';
import type { LoadedRoom, TourStop } from '../../rooms/loaded-room.ts';
import { button, centred, flourish } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, row, type Screen, text, type Widget } from '../../ui/widget.ts';

function plaque(shape: Shape, key: string, children: readonly Child[]): Widget {
  const maxWidth = Math.min(640, shape.width - 2 * SPACE.l);
  const padding = [shape.form === 'flat' ? SPACE.s : SPACE.m, shape.form === 'wide' ? SPACE.xl : SPACE.l] as const;
  return column(
    { key, skin: SKIN.glass, padding, gap: SPACE.xs, maxWidth, motion: { enter: 'rise', exit: 'fade' } },
    children,
  );
}

export function tourScreen(
  shape: Shape,
  { title, byline }: LoadedRoom,
  { caption }: TourStop,
  problem?: string,
): Screen {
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
        text(NOTICES.demo.text, centred({ ...TYPE.detail, color: COLOR.gold })),
      ]),
    ]),
  };
}

export function cameraScreen(shape: Shape, camera: FreeCameraActor): Screen {
  const overhead = camera.getSnapshot().hasTag('overhead');
  const leave = (): void => camera.send({ type: 'leave' });
  const advice = shape.showsKeys
    ? 'Drag or arrows to turn. Shift-drag or WASD to move. Wheel, + or - to zoom.'
    : 'Drag to turn. Two fingers move and zoom.';
  const words = column({ gap: SPACE.xs, shrink: 1 }, [
    text('Free Camera', centred({ ...TYPE.label, color: COLOR.gold }), { semantics: { role: 'title' } }),
    text(advice, centred(TYPE.small)),
  ]);
  const wide = { minWidth: 88 };
  const controls = row({ gap: SPACE.s, justify: 'center' }, [
    button(
      shape,
      {
        label: 'Top Down',
        hotkey: 'T',
        pressed: overhead,
        tone: overhead ? 'primary' : 'plain',
        onPress: () => camera.send({ type: 'toggleTopDown' }),
      },
      wide,
    ),
    button(shape, { label: 'Save PNG', hotkey: 'P', onPress: () => camera.send({ type: 'savePng' }) }, wide),
    button(shape, { label: 'Done', onPress: leave }, { minWidth: 64 }),
  ]);
  // On a phone on its side, a stack would cover the table.
  const parts = shape.form === 'flat' ? [row({ gap: SPACE.m, align: 'center' }, [words, controls])] : [words, controls];
  return {
    base: column({ align: 'center', justify: 'end', padding: SPACE.m }, [plaque(shape, 'camera', parts)]),
    onBack: leave,
  };
}
