// What is drawn in place of a table's HUD while the camera is out of the seat.

import type { FreeCameraActor } from '../../modes/free-camera.ts';
import { NOTICES } from '../../modes/notices.ts';
import type { LoadedRoom } from '../../rooms/loaded-room.ts';
import { button, centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { STEP_ICONS } from '../../ui/step-icons.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, row, type Screen, text, type Widget } from '../../ui/widget.ts';
import { designerButton } from './about-page.ts';

const LICENCE = 'Licence: ';
const [LONGEST_CREDIT, LONGEST_HOST] = [70, 20];
/** Each has a texture of its own. */
const PLAQUE: Widget = { skin: SKIN.glass, motion: { enter: 'rise', exit: 'fade' } };

function plaque(shape: Shape, key: string, children: readonly Child[]): Widget {
  const maxWidth = Math.min(640, shape.width - 2 * SPACE.l);
  const padding = [shape.form === 'flat' ? SPACE.s : SPACE.m, shape.form === 'wide' ? SPACE.xl : SPACE.l] as const;
  return column({ ...PLAQUE, key, padding, gap: SPACE.xs, maxWidth }, children);
}

export interface TourOnShow {
  readonly room: Pick<LoadedRoom, 'title' | 'byline' | 'link' | 'credits'>;
  readonly description?: string;
  /** There is none while the stops are being chosen. `stop` counts from 0. */
  readonly place?: { readonly stop: number; readonly stops: number; readonly caption?: string };
  readonly problem?: string;
  step(type: 'next' | 'previous'): void;
  play(): void;
  walk?(): void;
}

/** The model's maker and its licence, without their addresses, and without what the byline has said. */
function creditOf({ credits = [], byline = '' }: TourOnShow['room']): string {
  const lines = credits.map((line) => line.replace(/\s*\(https?:\S*\)/g, ''));
  const maker = /", by (.+)/.exec(lines[0] ?? '')?.[1];
  const licence = lines.find((line) => line.startsWith(LICENCE))?.slice(LICENCE.length);
  const line = [maker && !byline.includes(maker) && `Model by ${maker}`, licence].filter(Boolean).join(' · ');
  return line.length > LONGEST_CREDIT ? `${line.slice(0, LONGEST_CREDIT).trimEnd()}…` : line;
}

/** Short enough for a phone's button. */
function siteOf(link: string): string {
  const host = /\/\/(?:[^/]*@)?(?:www\.)?([^/?#]*)/.exec(link)?.[1] ?? link;
  return host.length > LONGEST_HOST ? 'Visit the Designer' : `Visit ${host}`;
}

function titlePlaque(shape: Shape, { room, description, place, problem }: TourOnShow): Widget {
  const isWide = shape.form === 'wide';
  const [maxWidth, credit] = [Math.min(520, shape.width - 2 * SPACE.m), creditOf(room)];
  const padding = isWide ? ([SPACE.m, SPACE.l] as const) : ([SPACE.s, SPACE.m] as const);
  return column({ ...PLAQUE, key: 'title', alignSelf: 'start', padding, gap: 2, maxWidth }, [
    text(room.title, { ...TYPE.title, size: isWide ? 21 : 16, spacing: 1.5 }, { semantics: { role: 'title' } }),
    !!room.byline && text(room.byline, { ...TYPE.detail, color: COLOR.ink }),
    !!description && !place?.stop && shape.form !== 'flat' && text(description, TYPE.detail),
    !!credit && text(credit, { ...TYPE.small, color: COLOR.ink }, { opacity: 0.8 }),
    !!room.link &&
      button(shape, designerButton(room.link, siteOf(room.link)), { alignSelf: 'start', padding: [SPACE.xs, SPACE.m] }),
    !!problem && text(problem, { ...TYPE.body, color: COLOR.red }, { semantics: { role: 'alert' } }),
  ]);
}

function tourControls(shape: Shape, { place, step, play, walk }: TourOnShow): Widget {
  const stepper = (label: string, type: 'next' | 'previous', icon: string): Widget =>
    button(shape, { label, icon, onPress: () => step(type) });
  const canStep = !!place && place.stops > 1;
  const where = place ? `${place.stop + 1} of ${place.stops}` : 'Looking round…';
  const semantics = { role: 'group', label: 'Tour' } as const;
  return row({ ...PLAQUE, key: 'tour', padding: SPACE.s, gap: SPACE.s, align: 'center', semantics }, [
    canStep && stepper('Previous', 'previous', STEP_ICONS.back),
    (canStep || !place) && text(where, centred({ ...TYPE.detail, color: COLOR.ink }), { minWidth: 42, shrink: 1 }),
    canStep && stepper('Next', 'next', STEP_ICONS.next),
    !!walk && button(shape, { label: 'Walk', onPress: walk }, { minWidth: 60 }),
    button(shape, { label: 'Play', tone: 'primary', onPress: play }, { minWidth: 60 }),
  ]);
}

export function tourScreen(shape: Shape, tour: TourOnShow): Screen {
  const isWide = shape.form === 'wide';
  const caption = tour.place?.caption;
  const words =
    !!caption &&
    plaque(shape, `caption ${caption}`, [text(caption, centred({ ...TYPE.body, size: isWide ? 18 : 15 }))]);
  // On a phone on its side, a stack would cover the level.
  const foot =
    shape.form === 'flat'
      ? row({ gap: SPACE.s, align: 'end', justify: 'between' }, [
          words ? { ...words, shrink: 1 } : column({}),
          tourControls(shape, tour),
        ])
      : column({ gap: SPACE.s, align: 'center' }, [words, tourControls(shape, tour)]);
  return {
    base: column({ justify: 'between', padding: isWide ? SPACE.xl : SPACE.m }, [
      titlePlaque(shape, tour),
      // The Play button says as much to those who can see it.
      column({ semantics: { role: 'group', lines: [NOTICES.demo.text] } }),
      foot,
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
