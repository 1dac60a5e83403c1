import type { Rect } from '../stage/viewport.ts';
import { withLargeText } from './enlarge.ts';
import { layOut, type Placed } from './layout.ts';
import type { Shape } from './shape.ts';
import { measureBubble, type Setting, speechBubble, TAIL, type Tail } from './speech-bubble.ts';
import { TYPE } from './theme.ts';
import type { Screen, Widget } from './widget.ts';

// A caption finds its own place on a finished screen, so that no table's layout has to leave room for it.

/** The widths to try for its text, in ems. */
const MEASURES = [22, 16, 12.5, 10, 8, 6.5];
/** Between the paper and anything else. */
const CLEARANCE = 2;
/** How far it may stray from where it would best be. */
const REACH = 120;
/** The share of the face that it may hide, where there is no other room. */
const OVER_FACE = 0.35;
/** What each of these costs, as a distance from the best place. */
const COST = {
  line: 5,
  breakInClause: 8,
  smallerText: 60,
  overFace: 7,
  busySide: 60,
  edge: { left: 0, right: 10, bottom: 36, top: 40 },
};

/** What the room shows, in CSS pixels within the safe area. */
export interface Scenery {
  readonly face: Rect;
  /** Where the game's pieces lie. */
  readonly felt: Rect;
}

export interface Speech {
  readonly speaker: string;
  readonly words: string;
  /** On a small screen things come and go on both sides of the face, and would chase a caption about. */
  readonly areSidesBusy?: boolean;
}

export interface Spot extends Setting {
  /** Of the whole widget, with its room for a tail. */
  readonly rect: Rect;
}

interface Form extends Pick<Rect, 'width' | 'height'>, Pick<Spot, 'words' | 'textSize'> {
  readonly cost: number;
}

const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const holds = (outer: Rect, { x, y, width, height }: Rect): boolean =>
  outer.x <= x && outer.y <= y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;

function inset({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function inUnits({ x, y, width, height }: Rect, { zoom }: Shape): Rect {
  return { x: x / zoom, y: y / zoom, width: width / zoom, height: height / zoom };
}

/** Whether a caption lies over the eyes, nose or mouth. */
export function hidesFace({ rect }: Spot, shape: Shape, { face }: Scenery): boolean {
  return overlaps(inset(rect, TAIL), inUnits(inset(face, face.width / 5), shape));
}

/** All that is there to be read or pressed. A picture that stands for the speaker, or for the whole table, is not. */
function obstaclesIn({ widget, rect, children }: Placed, face: Rect): Rect[] {
  const { skin, control, text, art, scroll, semantics } = widget;
  if (skin || control || text || scroll) return [rect];
  const isPicture = (art || semantics?.role === 'img') && !holds(rect, inset(face, face.width / 2));
  return isPicture ? [rect] : children.flatMap((child) => obstaclesIn(child, face));
}

/** Each size and shape that the bubble can take. A joke reads best with a line for each of its sentences. */
function formsOf(said: string, { form, tight, textScale }: Shape): Form[] {
  const usual = form === 'wide' ? 17 : tight ? 13 : 14.5;
  const sizes = [...new Set([usual * textScale, usual, TYPE.small.size])];
  const settings = [
    said,
    ...[...said.matchAll(/(?<=[.!?…]) /g)].map(({ index }) => `${said.slice(0, index)}\n${said.slice(index + 1)}`),
  ];
  return sizes.flatMap((textSize, smaller) =>
    settings.flatMap((words) =>
      MEASURES.flatMap((ems) => {
        const { lines, ...size } = measureBubble(words, textSize, ems * textSize);
        if (lines.join(' ') !== said) return [];
        const awkward = lines.slice(0, -1).filter((line) => !/[.!?…,]$/.test(line)).length;
        const cost = smaller * COST.smallerText + lines.length * COST.line + awkward * COST.breakInClause;
        return { ...size, words, textSize, cost };
      }),
    ),
  );
}

/** Without those that another beats on size and cost alike. */
function worthTrying(forms: readonly Form[]): Form[] {
  const kept: Form[] = [];
  for (const form of forms.toSorted((a, b) => a.cost - b.cost))
    if (!kept.some(({ width, height }) => width <= form.width && height <= form.height)) kept.push(form);
  return kept;
}

/** Where the whole widget may lie. Its margin for the tail may overlap anything. */
interface Space {
  readonly room: Rect;
  readonly obstacles: readonly Rect[];
}

const isFree = (rect: Rect, { room, obstacles }: Space): boolean =>
  holds(room, rect) && !obstacles.some((obstacle) => overlaps(obstacle, rect));

/** Along one axis, the nearest free place is either the ideal one or hard against something. */
function startsToTry(axis: 'x' | 'y', ideal: number, length: number, { room, obstacles }: Space): number[] {
  const endOf = (rect: Rect): number => rect[axis] + (axis === 'x' ? rect.width : rect.height);
  const before = [endOf(room), ...obstacles.map((obstacle) => obstacle[axis])].map((end) => Math.floor(end - length));
  const after = [room[axis], ...obstacles.map(endOf)].map(Math.ceil);
  return [...new Set([Math.round(ideal), ...before, ...after])].filter((start) => Math.abs(start - ideal) <= REACH);
}

/** The free place that is nearest to the speaker's mouth: beside the face if it can be, else above or below it. */
function bestSpot(speech: Speech, shape: Shape, face: Rect, space: Space): Spot | undefined {
  const mouth = { x: face.x + face.width / 2, y: face.y + face.height * 0.6 };
  const sideCost = speech.areSidesBusy && shape.form !== 'wide' ? COST.busySide : 0;
  let best: { spot: Spot; cost: number } | undefined;
  for (const { words, textSize, width, height, cost: formCost } of worthTrying(formsOf(speech.words, shape))) {
    const [level, centre] = [mouth.y - height * 0.7, mouth.x - width / 2];
    const ideals = {
      left: { x: face.x + face.width, y: level },
      right: { x: face.x - width, y: level },
      bottom: { x: centre, y: face.y - height },
      top: { x: centre, y: face.y + face.height },
    };
    for (const [edge, ideal] of Object.entries(ideals) as [Tail['edge'], typeof mouth][]) {
      const isBeside = edge === 'left' || edge === 'right';
      const outwards = edge === 'left' || edge === 'top' ? 1 : -1;
      const ys = startsToTry('y', ideal.y, height, space);
      for (const x of startsToTry('x', ideal.x, width, space)) {
        for (const y of ys) {
          const [away, along] = isBeside ? [x - ideal.x, y - ideal.y] : [y - ideal.y, x - ideal.x];
          const overFace = Math.max(0, -away * outwards);
          if (overFace > OVER_FACE * (isBeside ? face.width : face.height)) continue;
          const straying = Math.abs(away) + Math.abs(along) + overFace * COST.overFace;
          const cost = formCost + COST.edge[edge] + (isBeside ? sideCost : 0) + straying;
          const rect = { x, y, width, height };
          if ((best && cost >= best.cost) || !isFree(rect, space)) continue;
          const towards = Math.round(isBeside ? mouth.y - y : mouth.x - x);
          best = { cost, spot: { rect, words, textSize, tail: { edge, towards } } };
        }
      }
    }
  }
  return best?.spot;
}

/**
 * The screen with a caption on its top layer, and where that went. It keeps the `previous` spot while that is free,
 * and is left out where there is no room at all.
 */
export function withSpeech(
  screen: Screen,
  shape: Shape,
  speech: Speech,
  scenery: Scenery,
  previous?: Spot,
): { readonly screen: Screen; readonly spot?: Spot } {
  const [face, felt] = [inUnits(scenery.face, shape), inUnits(scenery.felt, shape)];
  const layer = screen.dialog ? 'dialog' : 'base';
  const frame = { x: 0, y: 0, width: shape.width, height: shape.height };
  const drawn = withLargeText(screen, shape);
  // A dialog that stands beside the table leaves the rest of the screen to be read.
  const roots = drawn.dialog ? [drawn.dialog, ...(drawn.dialog.leavesTableLit ? [drawn.base] : [])] : [drawn.base];
  const obstacles = [felt, ...roots.flatMap((root) => obstaclesIn(layOut(layer, root, frame, new Map()), face))];
  const margin = TAIL - CLEARANCE;
  const space = { room: inset(frame, CLEARANCE - margin), obstacles: obstacles.map((each) => inset(each, margin)) };
  const spot = previous && isFree(previous.rect, space) ? previous : bestSpot(speech, shape, face, space);
  if (!spot) return { screen };
  const { x, y, width } = spot.rect;
  // With its place in its key, it fades from one place to the next and does not jump.
  const key = `speech ${x} ${y} ${speech.words}`;
  const bubble = speechBubble(speech.speaker, spot, { key, width, pin: { left: x, top: y } });
  const root: Widget = screen.dialog ?? screen.base;
  return { spot, screen: { ...screen, [layer]: { ...root, children: [...(root.children ?? []), bubble] } } };
}
