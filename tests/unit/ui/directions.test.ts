import { expect, test } from 'vitest';
import { moveFocus } from '../../../src/ui/directions.ts';
import { flatten, layOut } from '../../../src/ui/layout.ts';
import { column, row } from '../../../src/ui/widget.ts';

const WAYS = { left: ['x', -1], right: ['x', 1], up: ['y', -1], down: ['y', 1] };
const key = (name) => ({ key: name, control: {}, width: 100, height: 40, shrink: 0 });

/** Gives what follows some pushes of the d-pad, and lists where focus was after each. */
function padOn(root, first) {
  const offsets = new Map();
  const reachable = () => flatten(layOut('', root, { x: 0, y: 0, width: 300, height: 300 }, offsets));
  const stops = () => reachable().filter(({ widget }) => widget.control);
  let at = stops().find(({ widget }) => widget.key === first);
  const focus = {
    stops,
    current: () => at,
    moveTo: (next) => (at = next),
    step: (by) => (at = stops().at((stops().findIndex(({ id }) => id === at.id) + by) % stops().length)),
  };
  function scrollBy(id, distance) {
    const { offset, range } = reachable().find((placed) => placed.id === id).scroll;
    offsets.set(id, Math.max(0, Math.min(range, offset + distance)));
    return offsets.get(id) !== offset;
  }
  const push = (way) => {
    moveFocus(focus, { reachable, scrollBy }, { axis: WAYS[way][0], sign: WAYS[way][1] });
    return at.widget.key;
  };
  return (ways) => ways.split(' ').map(push).join(' ');
}

test('focus moves by where controls are, and a row’s end leads to the next row', () => {
  const push = padOn(column({}, [row({}, ['a', 'b', 'c'].map(key)), row({}, ['d', 'e'].map(key))]), 'b');
  expect(push('down down left up up right right down up right right')).toBe('e e d a a b c e b c d');
});

test('a list is read to its end before focus leaves it, both ways', () => {
  const list = column({ scroll: 'top', shrink: 1 }, [key('first'), { height: 400, shrink: 0 }, key('last')]);
  const push = padOn(column({}, [key('header'), list, key('footer')]), 'header');
  expect(push('down down down down down down')).toBe('first first first last last footer');
  expect(push('up up up up up up')).toBe('last last last first first header');
});
