import { NOTICES } from '../../../src/modes/notices.ts';
import { speechIn } from '../../../src/tables/hall/view/lines.ts';
import { sitAt } from '../play/sit-at.ts';
import { largestLevel, viewOf } from '../tables/hall/support.ts';
import { overlap } from './fit.ts';
import { menuOf, screenOf } from './fit-screens.ts';

/** Takes the doors in turn, buys what it can and doubles when it may. `resultOf` is given the number of matches played. */
async function walk(view, resultOf) {
  const { open, clock, viewStates } = await sitAt(view.table);
  while (!open.viewState().tags.includes('over')) {
    const { moves, phase, view: shown } = open.viewState();
    const wanted = moves.find(({ type }) => type === 'buy' || type === 'double');
    if (phase === 'playing') open.actor.send({ type: 'finish', result: resultOf(shown.past.length) });
    else if (moves.length === 0) clock.hurry();
    else open.send(wanted ?? moves[phase === 'doors' ? shown.step % moves.length : 0]);
  }
  return viewStates;
}

/** Of the view states that are of one kind, the one with most to say stands for all. */
function wordiest(viewStates) {
  const kindOf = ({ phase, tags, view: { door, doors, double, isDouble, past } }) =>
    `${[phase, tags, doors.length, door?.tableId, !!double, isDouble, phase === 'settling' && past.at(-1).result]}`;
  const lengthOf = ({ view }) => JSON.stringify({ ...view, past: [] }).length;
  const sorted = viewStates.toSorted((a, b) => lengthOf(a) - lengthOf(b));
  return [...new Map(sorted.map((viewState) => [kindOf(viewState), viewState])).values()];
}

async function screensOf(name, file, resultOf) {
  const view = await viewOf(file);
  const viewStates = wordiest(await walk(view, resultOf));
  const last = viewStates.find(({ tags }) => tags.includes('over'));
  const screens = viewStates.flatMap((viewState, index) => {
    const [{ edges }, { count }] = [viewState.view, speechIn(viewState, {})];
    // The first caption, the last, and the story that follows an ending's.
    const places = new Set([0, Math.max(0, count - 1), viewState === last ? count : 0]);
    const notice = index % 5 === 0 ? NOTICES.notSaving : undefined;
    return [...places].map((line) =>
      screenOf(name, view, viewState, {
        notice,
        selection: { line: `${line}`, edge: line ? edges[0]?.id : undefined },
      }),
    );
  });
  const pages = ['startOver', 'schedule'].map((page) => screenOf(name, view, viewStates[0], { selection: { page } }));
  return [...screens, ...pages, menuOf(view, last, 'index'), menuOf(view, last, 'howToPlay')];
}

export async function hallScreens() {
  return [
    ...(await screensOf('night', 'night', (played) => (played % 7 === 2 ? 'opponent' : 'player'))),
    ...(await screensOf('largest', largestLevel(), (played) => ({ 2: 'opponent', 3: 'draw' })[played] ?? 'player')),
  ];
}

/** Edges float over the felt, so the sweep itself lets anything lie on them. */
export function coveredEdges(all) {
  const panels = all.filter(({ widget: { key, art } }) => key === 'Terms' || art?.id.startsWith('speech'));
  const edges = all.filter(({ widget }) => widget.key?.startsWith('edge '));
  return edges.filter(({ rect }) => panels.some((panel) => overlap(rect, panel.rect))).map(() => 'an edge is covered');
}
