import { Vector3 } from '@babylonjs/core/pure.js';
import { describe, expect, it } from 'vitest';
import { EYE, lensFor } from '../../../src/stage/camera.ts';
import { talk as bluffTalk } from '../../../src/tables/bluff-and-blade/view/talk/talk.ts';
import { bluffAndBladeView } from '../../../src/tables/bluff-and-blade/view/view.ts';
import { talk as chamberTalk } from '../../../src/tables/chamber-deck/view/talk/talk.ts';
import { chamberDeckView } from '../../../src/tables/chamber-deck/view/view.ts';
import { talk as rogueTalk } from '../../../src/tables/poker-rogue/view/talk/talk.ts';
import { pokerRogueView } from '../../../src/tables/poker-rogue/view/view.ts';
import { sceneryThrough } from '../../../src/talk/scenery.ts';
import { withLargeText } from '../../../src/ui/enlarge.ts';
import { flatten, layOut } from '../../../src/ui/layout.ts';
import { withSpeech } from '../../../src/ui/speech.ts';
import { TAIL } from '../../../src/ui/speech-bubble.ts';
import { SHAPES } from '../../e2e/support/shapes.ts';
import { measureWithRealFonts, overlap } from '../ui/fit.ts';
import { screenOf } from '../ui/fit-screens.ts';
import { shapeFor } from '../ui/fit-shapes.ts';
import { transcriptOf, watch } from './support.ts';

measureWithRealFonts();

const HEAD = new Vector3(0, 0.62, -1.28);
const FRAMES = [...SHAPES.map((size) => shapeFor(size)), shapeFor({ width: 390, height: 844 }, false, 'largest')];

const placedIn = (screen, shape) =>
  flatten(layOut('base', withLargeText(screen, shape).base, { x: 0, y: 0, ...shape }, new Map()));

/** As the camera sees it from the seat. */
function sceneryIn(placed, framing, { zoom }) {
  const lens = lensFor(framing, placed.find(({ widget }) => widget.isTableArea).rect);
  const forward = EYE.negate().normalize();
  const up = Vector3.Cross(Vector3.Right(), forward);
  return sceneryThrough(HEAD, (point) => {
    const scale = (lens.scale * EYE.length()) / Vector3.Dot(point.subtract(EYE), forward);
    return { x: (lens.x + point.x * scale) * zoom, y: (lens.y - Vector3.Dot(point, up) * scale) * zoom };
  });
}

describe.each([
  { view: chamberDeckView, talk: chamberTalk, seeds: ['a', 'b'] },
  { view: bluffAndBladeView, talk: bluffTalk, seeds: ['a', 'b'] },
  { view: pokerRogueView, talk: rogueTalk, seeds: ['a', 'b', 'c'] },
])('a caption at $view.table.id', ({ view, talk, seeds }) => {
  it('finds room in every shape, covers nothing that is read or pressed, and moves nothing', async () => {
    const faults = [];
    const games = await Promise.all(seeds.map(async (seed) => transcriptOf(talk, await watch(view.table, { seed }))));
    const said = games
      .flat()
      .filter(({ viewState: { view } }) => (view.scene?.kind ?? 'fight') === 'fight')
      .slice(0, 12);
    expect(said.length).toBeGreaterThan(5);
    for (const { words, viewState } of said) {
      for (const shape of FRAMES) {
        const screen = { base: screenOf('', view, viewState, { isNewcomer: false }).build(shape).base };
        const before = placedIn(screen, shape);
        const speech = { speaker: 'A', words, areSidesBusy: talk.areSidesBusy };
        const { screen: captioned, spot } = withSpeech(screen, shape, speech, sceneryIn(before, view.framing, shape));
        const fault = (what) => faults.push(`${shape.name} ${viewState.phase} "${words}": ${what}`);
        if (!spot) {
          fault('no room');
          continue;
        }
        const after = placedIn(captioned, shape);
        const [{ rect }, { widget }] = after.slice(before.length);
        const paper = {
          x: rect.x + TAIL,
          y: rect.y + TAIL,
          width: rect.width - 2 * TAIL,
          height: rect.height - 2 * TAIL,
        };
        if (before.some((placed, index) => JSON.stringify(placed.rect) !== JSON.stringify(after[index].rect)))
          fault('moves the layout');
        if (before.some((each) => (each.widget.control || each.widget.text) && overlap(each.rect, paper)))
          fault('covers something');
        if (paper.x < 0 || paper.y < 0 || paper.x + paper.width > shape.width || paper.y + paper.height > shape.height)
          fault('is clipped');
        if (widget.style.size < 12) fault('is too small');
      }
    }
    expect(faults).toEqual([]);
  });
});

describe('a caption', () => {
  const shape = shapeFor({ width: 1280, height: 720 });
  const speech = { speaker: 'A', words: 'Good evening.' };
  const scenery = {
    face: { x: 600, y: 200, width: 80, height: 90 },
    felt: { x: 500, y: 360, width: 280, height: 200 },
  };
  const withButton = ({ x, y, width, height }) => ({
    base: { children: [{ control: {}, pin: { left: x, top: y }, width, height }] },
  });

  it('keeps its place while that is free, and leaves it when a control arrives there', () => {
    const { spot: usual } = withSpeech({ base: {} }, shape, speech, scenery);
    const { spot: moved } = withSpeech(withButton(usual.rect), shape, speech, scenery, usual);
    expect(overlap(usual.rect, moved.rect)).toBe(false);
    expect(withSpeech({ base: {} }, shape, speech, scenery, moved).spot).toEqual(moved);
  });

  it('keeps clear of the screen behind a dialog that leaves it in view', () => {
    const { spot: usual } = withSpeech({ base: {} }, shape, speech, scenery);
    const spotBeside = (dialog) => withSpeech({ ...withButton(usual.rect), dialog }, shape, speech, scenery).spot;
    expect(spotBeside({})).toEqual(usual);
    expect(overlap(usual.rect, spotBeside({ leavesTableLit: true }).rect)).toBe(false);
  });

  it('is left out where there is no room', () => {
    const screen = withButton({ x: 0, y: 0, ...shape });
    expect(withSpeech(screen, shape, speech, scenery)).toEqual({ screen });
  });
});
