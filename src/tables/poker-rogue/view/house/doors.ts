import { blend, COLOR, fade } from '../../../../ui/theme.ts';
import type { NodeKind } from '../../content/ids.ts';
import { paintMedal } from '../run/map-art.ts';
import type { Doorway } from '../run/map-plan.ts';
import {
  BRASS,
  box,
  type Canvas,
  circle,
  downwards,
  fill,
  glow,
  LAMPLIGHT,
  mirrored,
  placed,
  repeated,
  stroke,
} from './brush.ts';

// Each door is drawn 100 units tall, standing on the origin.

interface DoorStyle {
  /** Its silhouette, by which each kind is told apart without colour. */
  readonly outline: string;
  readonly light: string;
  paint(canvas: Canvas, outline: string): void;
}

function panelled(canvas: Canvas, outline: string): void {
  fill(canvas, downwards(canvas, -100, 0, '#d8c29a', '#8f7650'), outline);
  box(canvas, downwards(canvas, -90, 0, '#8a4a26', '#4d2413'), -35, -90, 70, 90);
  stroke(canvas, '#2a1208', 2.5, 'M-35 0V-90H35V0M-27-20h23v13h-23zM4-20h23v13H4zM-27-28V-83H27V-28z');
  stroke(canvas, '#5c4526', 2, 'M-46-94H46');
  fill(canvas, LAMPLIGHT, circle(29, -27, 3.5));
}

function ironbound(canvas: Canvas, outline: string): void {
  fill(canvas, downwards(canvas, -110, 0, '#9a8f88', '#57504f'), outline);
  stroke(canvas, '#2b2626', 2, 'M-46-22H46M-46-44H46M-46-64H46M-36-86L0-60 36-86M0-110V-60');
  fill(canvas, downwards(canvas, -98, 0, '#4a3c3a', '#231a1b'), 'M-35 0V-58Q-35-84 0-98Q35-84 35-58V0z');
  stroke(
    canvas,
    '#0e0909',
    2,
    repeated(-21, 30, 14, (x) => `M${x} 0V-84`),
  );
  box(canvas, '#a8622c', -35, -20, 70, 8);
  fill(
    canvas,
    '#ffcf9a',
    repeated(-28, 30, 14, (x) => circle(x, -16, 2)),
  );
}

function curtained(canvas: Canvas, outline: string): void {
  fill(canvas, BRASS, outline);
  fill(canvas, downwards(canvas, -96, 0, '#1c0f33', '#4b2a85', '#d9b4ff'), 'M-38 0V-58a38 38 0 0 1 76 0V0z');
  mirrored(canvas, () => {
    fill(canvas, '#7d42b8', 'M0-96a38 38 0 0 1 38 38V0H19Q22-16 31-27Q4-48 0-96z');
    stroke(canvas, '#3c1a66', 2, 'M12-92Q16-52 33-29M25-84Q27-52 35-29M33-24 26 0M36-24 33 0');
    stroke(canvas, LAMPLIGHT, 3.5, 'M29-26H39');
  });
}

function counter(canvas: Canvas, outline: string): void {
  fill(canvas, downwards(canvas, -90, -28, '#3a2410', '#c98c3c'), outline);
  mirrored(canvas, () => {
    stroke(canvas, '#2a1608', 3, 'M30-53H56');
    fill(canvas, '#3fd08c', 'M34-54v-10l3-4v-6h3v6l3 4v10z');
    fill(canvas, '#e8505e', `${circle(49, -59, 5)}M47-62h4v-9h-4z`);
    fill(canvas, '#7fb8ff', 'M36-30v-9l4-4v-5h4v5l4 4v9z');
    box(canvas, '#4d2413', 54, -84, 5, 84);
  });
  box(canvas, downwards(canvas, -28, 0, '#8a4a26', '#401d0f'), -59, -28, 118, 28);
  stroke(
    canvas,
    '#2a1208',
    2,
    repeated(-52, 50, 36, (x) => `M${x}-20h32v14h-32z`),
  );
  box(canvas, BRASS, -63, -31, 126, 5);
  for (let stripe = 0; stripe < 7; stripe++) {
    const [top, hem] = [-56 + stripe * 16, -66.5 + stripe * 19];
    fill(canvas, stripe % 2 ? '#efe4c8' : '#23976a', `M${top}-102h16L${hem + 19}-86a9.5 7 0 0 1-19 0z`);
  }
}

function doubleDoors(canvas: Canvas, outline: string): void {
  fill(canvas, downwards(canvas, -100, 0, '#ecd08a', '#8a6428'), outline);
  mirrored(canvas, () => {
    box(canvas, downwards(canvas, -82, 0, '#a3202e', '#4d0c16'), 1, -80, 47, 80);
    stroke(canvas, BRASS, 1.4, 'M8-8H41V-22H8zM8-28H41V-74H8z');
    stroke(canvas, '#4a3210', 1.3, 'M55-8V-76M60-8V-76M65-8V-76M48-7H72M48-78H72M0-83H76M0-96 52-86');
    fill(canvas, LAMPLIGHT, circle(6, -21, 2.6));
    glow(canvas, '#ff7a30', 0.6, 90, -50, 44);
    fill(canvas, BRASS, 'M82 0l6-5V-34l-8-8h20l-8 8V-5l6 5z');
    fill(canvas, downwards(canvas, -66, -42, '#ff5a2a', '#ffe9a0'), 'M83-42q-4-9 3-15q0 5 3 5q-2-8 3-15q9 14 5 25z');
  });
  box(canvas, '#ffd9a8', -0.8, -80, 1.6, 80);
}

const STYLES: Readonly<Record<NodeKind, DoorStyle>> = {
  fight: { outline: 'M-43 0V-92l-5-3v-5h96v5l-5 3V0z', light: LAMPLIGHT, paint: panelled },
  elite: { outline: 'M-46 0V-60Q-46-94 0-110Q46-94 46-60V0z', light: '#ff8a3c', paint: ironbound },
  event: { outline: 'M-42 0V-58a42 42 0 0 1 84 0V0z', light: '#c9a2ff', paint: curtained },
  shop: { outline: 'M-59 0V-80l-7.5-4L-56-102H56L66.5-84 59-80V0z', light: '#b8f0b0', paint: counter },
  boss: { outline: 'M-72 0V-80l-5-2v-5L0-101 77-87v5l-5 2V0z', light: '#ff6a5a', paint: doubleDoors },
};

/** How much of the dark lies over a door. */
const GLOOM = { open: 0, ahead: 0.22, taken: 0.45, lost: 0.72 } as const;

/** The light that a door throws on the wall, which goes under the stairs. */
export function paintDoorLight(canvas: Canvas, { door, x, y, height }: Doorway): void {
  if (door.standing === 'open') glow(canvas, LAMPLIGHT, 0.85, x, y - height * 0.45, height * 1.35);
  else if (door.standing === 'ahead') glow(canvas, STYLES[door.kind].light, 0.26, x, y - height * 0.3, height * 1.1);
}

export function paintDoor(canvas: Canvas, { door, x, y, height, portrait }: Doorway): void {
  const { outline, light, paint } = STYLES[door.kind];
  const { standing } = door;
  placed(canvas, x, y, height / 100, () => {
    stroke(canvas, standing === 'open' ? '#fff0c0' : '#05060cc0', 7, outline);
    paint(canvas, outline);
    fill(canvas, fade(COLOR.night, GLOOM[standing]), outline);
    if (standing !== 'open' && standing !== 'ahead') return;
    // Somebody is in: light shows under the door, and lies on the boards before it.
    box(canvas, blend(light, '#ffffff', 0.5), -34, -3.5, 68, 3.5);
    canvas.scale(1, 0.22);
    glow(canvas, light, standing === 'open' ? 1 : 0.6, 0, -8, 80);
  });
  placed(canvas, x, portrait.y, 1, () => {
    // What is behind the player must not outshine what is open.
    if (standing === 'taken') canvas.globalAlpha *= 0.6;
    paintMedal(canvas, door, standing, portrait.size);
  });
}
