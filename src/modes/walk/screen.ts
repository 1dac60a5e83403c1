// What is drawn over the room while the player is on foot.
import type { Vector2 } from '@babylonjs/core/pure.js';
import { STICK } from '../../rooms/walk/pointers.ts';
import type { Signs } from '../../rooms/walk/signs.ts';
import type { Pane } from '../../stage/glass.ts';
import { MENU_ICON } from '../../ui/art.ts';
import { button, centred } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import { COLOR, fade, glassOf, RADIUS, SKIN, SPACE, TYPE } from '../../ui/theme.ts';
import { type Art, type Child, column, picture, row, type Skin, text, type Widget } from '../../ui/widget.ts';
import type { WalkActor } from './machine.ts';

const ARROW_SIZE = 24;
const ADVICE = {
  keys: 'WASD or arrows to walk, Shift to run. Drag or click to look.',
  touch: 'Walk with the stick, or tap the floor. Drag to look.',
  pad: 'Left stick to walk, right stick to look.',
};

/** It has a dark edge, to show against a pale room. */
const ARROW: Art = {
  id: 'way to the table',
  paint(canvas, width, height): void {
    canvas.scale(width / 24, height / 24);
    const shape = new Path2D('M12 21 3 4l9 4 9-4Z');
    Object.assign(canvas, { fillStyle: COLOR.gold, strokeStyle: COLOR.onGold, lineWidth: 3, lineJoin: 'round' });
    canvas.stroke(shape);
    canvas.fill(shape);
  },
};

export interface WalkScreenParts {
  readonly walk: WalkActor;
  readonly signs: Signs;
  /** Device pixels in a CSS pixel. */
  readonly density: number;
  readonly device: keyof typeof ADVICE;
  readonly hasTouch: boolean;
  readonly notice?: Widget;
  openMenu(): void;
}

const disc = (fill: string, edge: string): Skin => ({ fill: [fill, fill], edge: [edge, edge], radius: RADIUS.round });

/** Has a widget placed in each frame, by its middle. Given no place, it is hidden. */
function moving(key: string, density: number, place: (size: Pane['rect']) => Partial<Pane> & { at?: Vector2 }): Widget {
  function follow(pane: Pane): Pane {
    const { width, height } = pane.rect;
    const { at, ...look } = place({ x: 0, y: 0, width: width / density, height: height / density });
    if (!at) return { ...pane, opacity: 0 };
    const [x, y] = [Math.round(at.x * density - width / 2), Math.round(at.y * density - height / 2)];
    return { ...pane, ...look, rect: { x, y, width, height } };
  }
  return { key, pin: { top: 0, left: 0 }, motion: { follow }, semantics: { role: 'none' } };
}

function marker({ walk, signs, density }: WalkScreenParts, { zoom }: Shape): Widget[] {
  const metres = signs.metres();
  const arrow = moving('arrow', density, () => {
    const { at, pointing } = signs.marker() ?? {};
    return { at, turn: pointing && Math.atan2(-pointing.x, pointing.y) };
  });
  const label = moving('distance', density, ({ width, height }) => {
    const { at, pointing } = signs.marker() ?? {};
    const gap = ARROW_SIZE * zoom * 0.4;
    return { at: pointing && at?.subtract(pointing.multiplyByFloats(width / 2 + gap, height / 2 + gap)) };
  });
  const words = [walk.getSnapshot().context.isLed ? 'Next table' : 'Table', metres && `${metres} m`]
    .filter(Boolean)
    .join(' · ');
  return [
    picture(ARROW, ARROW_SIZE, ARROW_SIZE, arrow),
    column({ ...label, skin: disc(fade(COLOR.night, 0.78), fade(COLOR.gold, 0.7)), padding: [2, SPACE.m] }, [
      text(words, { ...TYPE.detail, color: COLOR.gold }),
    ]),
  ];
}

function thumbStick({ signs, density }: WalkScreenParts, { zoom }: Shape): Widget[] {
  const part = (name: 'ring' | 'knob', radius: number, skin: Skin): Widget => ({
    ...moving(name, density, () => ({ at: signs.stick()[name], opacity: signs.stick().isHeld ? 1 : 0.7 })),
    ...{ skin, width: (2 * radius) / zoom, height: (2 * radius) / zoom },
  });
  return [
    part('ring', STICK.radius, disc(fade(COLOR.night, 0.35), fade(COLOR.ink, 0.6))),
    part('knob', STICK.radius * 0.46, disc(fade(COLOR.ink, 0.75), fade(COLOR.night, 0.6))),
  ];
}

function plaque(lines: readonly Child[]): Child {
  const skin = { ...glassOf(COLOR.gold, 0.3), fill: SKIN.dialog.fill, radius: RADIUS.control };
  const motion = { enter: 'rise', exit: 'fade' } as const;
  return lines.some(Boolean) && column({ key: 'advice', skin, motion, padding: [SPACE.s, SPACE.m], gap: 2 }, lines);
}

export function walkScreen(shape: Shape, parts: WalkScreenParts): Widget {
  const { walk, signs, density, device, hasTouch, notice, openMenu } = parts;
  const snapshot = walk.getSnapshot();
  const [isOnFoot, isNear] = [snapshot.hasTag('onFoot'), snapshot.hasTag('near')];
  const { isLed, hasMoved } = snapshot.context;
  const advice = snapshot.matches('findingFloor') ? 'Finding the floor…' : !hasMoved && ADVICE[device];
  const where = isNear ? 'at the table' : `${signs.metres() ?? 'some'} metres from the table`;
  const sit = { move: true, onPress: () => walk.send({ type: 'sit' }) };
  const size = { minWidth: 132, minHeight: shape.touch + SPACE.s, padding: [SPACE.xs, SPACE.l] } as const;
  const spot = moving('destination', density, () => ({ at: signs.destination() }));
  return column({ justify: 'between', padding: shape.form === 'wide' ? SPACE.xl : SPACE.m }, [
    column({ pin: { top: 0, left: 0 } }, [
      column({ semantics: { role: 'title', label: 'On foot' } }),
      column({ semantics: { role: 'group', lines: [`You are ${where}.`] } }),
    ]),
    { ...spot, width: 26, height: 10, skin: disc(fade(COLOR.gold, 0.6), COLOR.onGold) },
    ...(isOnFoot && !isNear ? marker(parts, shape) : []),
    ...(hasTouch ? thumbStick(parts, shape) : []),
    row({ gap: SPACE.s, align: 'start' }, [
      shape.form !== 'tall' && column({ width: shape.touch }),
      column({ flex: 1, align: 'center', gap: SPACE.s }, [
        plaque([
          isLed && !hasMoved && text('Play moves to the next table', centred({ ...TYPE.label, color: COLOR.gold })),
          !!advice && text(advice, centred({ ...TYPE.detail, color: COLOR.ink })),
        ]),
        notice,
      ]),
      button(shape, { label: 'Menu', icon: MENU_ICON, hotkey: 'M', onPress: openMenu }),
    ]),
    row({ justify: hasTouch ? 'end' : 'center', padding: [hasTouch ? SPACE.xl : 0, SPACE.s] }, [
      isNear
        ? button(shape, { ...sit, label: 'Sit Down', hotkey: 'E', tone: 'primary' }, size)
        : button(shape, { ...sit, label: isLed ? 'Skip to Table' : 'Go to Table', hotkey: 'T' }, size),
    ]),
  ]);
}
