import { includesMove } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { EYE, type Lens, lensFor } from '../../../../stage/camera.ts';
import type { Shape } from '../../../../ui/shape.ts';
import { COLOR, FONT, fade, RADIUS, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Art, column, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { SLOT_NUMBERS, SLOTS } from '../../rules/drum.ts';
import { hasPockets } from '../../rules/turn.ts';
import type { Chamber, ChamberMove } from '../../rules/types.ts';
import { liveChance } from '../../solver/position.ts';
import { bestOf, type Solution } from '../../solver/solver.ts';
import { FRAMING } from '../drum.ts';
import { caveatFor, percent } from './words.ts';

/** The ring around the drum on which the bores' odds stand, in table units. */
const RING = { radius: 0.5, height: 0.17, overPointer: 0.17 };
/** On a small screen the drum reaches past the table area, and so may its labels. */
const OVERHANG = 30;
const LABEL = { width: 34, height: 17 };

/** Where on its control a move's win chance goes. Spare cards and shots are offered together, so theirs keep apart. */
const PINS: Readonly<Record<ChamberMove['type'], Widget['pin']>> = {
  play: { bottom: -2, left: 2 },
  pocket: { bottom: -2, right: 2 },
  playPocket: { top: -14, left: 2 },
  shoot: { top: -11, left: 2 },
};

/** What the Odds setting adds to the screen. It is made from the view state, so it can hold no secret. */
export interface Odds {
  /** A move's control, with its win chance on it. */
  mark(control: Widget, move: ChamberMove): Widget;
  readonly bores: Widget | false;
  readonly spoken: string;
  readonly caveat?: string;
}

function onScreen(lens: Lens, x: number, y: number, z: number): readonly [number, number] {
  const distance = EYE.length();
  const [sin, cos] = [EYE.y / distance, EYE.z / distance];
  const scale = (lens.scale * distance) / (distance - y * sin - z * cos);
  return [lens.x + x * scale, lens.y - (y * cos - z * sin) * scale];
}

/** `chances` starts with the bore at the pointer. */
function boreLabels(chances: readonly number[]): Art {
  return {
    id: `bore odds ${chances}`,
    paint(canvas, width, height): void {
      const lens = lensFor(FRAMING, {
        x: OVERHANG,
        y: OVERHANG,
        width: width - 2 * OVERHANG,
        height: height - 2 * OVERHANG,
      });
      Object.assign(canvas, {
        font: `${TYPE.small.size}px ${FONT.plain}`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      for (const [ahead, chance] of chances.entries()) {
        const angle = (ahead / SLOTS) * 2 * Math.PI;
        const lift = ahead === 0 ? RING.overPointer : 0;
        const [x, y] = onScreen(lens, RING.radius * Math.cos(angle), RING.height + lift, RING.radius * Math.sin(angle));
        const ink = { 0: COLOR.blue, 1: COLOR.red }[chance] ?? COLOR.ink;
        canvas.beginPath();
        canvas.roundRect(x - LABEL.width / 2, y - LABEL.height / 2, LABEL.width, LABEL.height, LABEL.height / 2);
        Object.assign(canvas, { fillStyle: fade(COLOR.night, 0.86), strokeStyle: ahead ? fade(ink, 0.4) : COLOR.gold });
        canvas.fill();
        canvas.stroke();
        canvas.fillStyle = ink;
        canvas.fillText(percent(chance), x, y + 0.5);
      }
    },
  };
}

function badge(words: string, isBest: boolean, pin: Widget['pin']): Widget {
  const plain: Skin = { fill: [COLOR.night, COLOR.night], edge: [COLOR.ink, COLOR.faint], radius: RADIUS.round };
  // The best is filled, since a small badge has no room for the word and colour must not be the only cue.
  const [skin, color] = isBest ? [{ ...SKIN.primary, radius: RADIUS.round }, COLOR.onGold] : [plain, COLOR.ink];
  // With `motion` it is drawn on its own layer, so it may overhang the control.
  return column({ key: 'odds', pin, skin, padding: [0, SPACE.s], motion: { enter: 'pop' } }, [
    text(words, { ...TYPE.small, color }),
  ]);
}

export function oddsOf(solution: Solution, { view, moves, tags }: ViewState<Chamber>, shape: Shape): Odds {
  const rated = moves.length > 0 ? solution.rate(view, moves) : [];
  const chanceAt = (slot: number): number => liveChance(view.possibleLoads, slot);
  const fromPointer = [...SLOT_NUMBERS.slice(view.slot - 1), ...SLOT_NUMBERS.slice(0, view.slot - 1)];
  const beyond = -OVERHANG;
  return {
    mark(widget, move): Widget {
      const rating = rated.find((each) => includesMove([each.move], move));
      if (!rating || !widget.control) return widget;
      const chance = percent(rating.winChance);
      const about = hasPockets(view) ? '~' : '';
      const isBest = bestOf(rated).includes(rating);
      const pin = PINS[move.type];
      const isCramped = shape.tight && move.type !== 'shoot';
      const words = isCramped ? about + chance : `${isBest ? 'Best' : 'Win'} ${about}${chance}`;
      return {
        ...widget,
        control: {
          ...widget.control,
          label: `${widget.control.label} Win chance ${about && 'about '}${chance}${isBest ? ', the best' : ''}.`,
        },
        children: [...(widget.children ?? []), badge(words, isBest, pin)],
      };
    },
    // The labels do not turn with the drum, so they are hidden while a shot turns it.
    bores:
      !tags.includes('resolving') &&
      !tags.includes('over') &&
      column({
        key: 'bore odds',
        art: boreLabels(fromPointer.map(chanceAt)),
        pin: { top: beyond, right: beyond, bottom: beyond, left: beyond },
      }),
    spoken: ` Chance of being live: ${SLOT_NUMBERS.map((slot) => `slot ${slot} ${percent(chanceAt(slot))}`).join(', ')}.`,
    caveat: rated.length > 0 ? caveatFor(view) : undefined,
  };
}
