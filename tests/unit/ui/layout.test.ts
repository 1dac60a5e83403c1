import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { flatten, layOut } from '../../../src/ui/layout.ts';
import { wrap } from '../../../src/ui/text.ts';
import { column, row, text } from '../../../src/ui/widget.ts';

// Every character is half as wide as the type is tall: 8 wide and 20 to a line in STYLE.
vi.stubGlobal(
  'OffscreenCanvas',
  class {
    getContext = () => ({ measureText: (content) => ({ width: [...content].length * 50 }) });
  },
);
const STYLE = { face: 'plain', size: 16, color: '#fff' };

const box = (props) => column(props);
const lay = (root, offsets = new Map()) => layOut('root', root, { x: 0, y: 0, width: 100, height: 100 }, offsets);
const rectOf = ({ rect }) => [rect.x, rect.y, rect.width, rect.height];
const rects = (root) => lay(root).children.map(rectOf);

describe('layout', () => {
  it.each([
    [
      'stacks and stretches',
      column({ padding: [5, 10], gap: 4 }, [box({ height: 10 }), box({ height: 20 })]),
      [
        [10, 5, 80, 10],
        [10, 19, 80, 20],
      ],
    ],
    [
      'shares by flex, whatever the content',
      row({ gap: 10 }, [text('wide', STYLE, { flex: 1 }), box({ flex: 2 })]),
      [
        [0, 0, 30, 100],
        [40, 0, 60, 100],
      ],
    ],
    [
      'grows from the content',
      row({}, [box({ width: 40, grow: 1 }), box({ width: 20, grow: 1 })]),
      [
        [0, 0, 60, 100],
        [60, 0, 40, 100],
      ],
    ],
    [
      'shares out what a maximum leaves',
      row({}, [box({ flex: 1, maxWidth: 20 }), box({ flex: 1 })]),
      [
        [0, 0, 20, 100],
        [20, 0, 80, 100],
      ],
    ],
    [
      'keeps a minimum',
      row({}, [box({ flex: 1, minWidth: 70 }), box({ flex: 1 })]),
      [
        [0, 0, 70, 100],
        [70, 0, 30, 100],
      ],
    ],
    [
      'shrinks only what may shrink',
      column({}, [box({ height: 60 }), box({ height: 90, shrink: 1 })]),
      [
        [0, 0, 100, 60],
        [0, 60, 100, 40],
      ],
    ],
    [
      'centres on both axes',
      column({ align: 'center', justify: 'center' }, [box({ width: '50%', height: 20 })]),
      [[25, 40, 50, 20]],
    ],
    [
      'spaces between',
      row({ justify: 'between', align: 'end' }, [box({ width: 10, height: 10 }), box({ width: 10, height: 30 })]),
      [
        [0, 90, 10, 10],
        [90, 70, 10, 30],
      ],
    ],
    [
      'pins out of the flow',
      column({ padding: 9 }, [box({ pin: { left: 5, right: '10%', bottom: 0 }, height: 10 }), box({ flex: 1 })]),
      [
        [5, 90, 85, 10],
        [9, 9, 82, 82],
      ],
    ],
    [
      'wraps a row',
      row(
        { wrap: true, gap: 5 },
        [45, 50, 10].map((width) => box({ width, height: 10 })),
      ),
      [
        [0, 0, 45, 10],
        [50, 0, 50, 10],
        [0, 15, 10, 10],
      ],
    ],
  ])('%s', (_, root, expected) => {
    expect(rects(root)).toEqual(expected);
  });

  it('makes a panel as tall as its wrapped text', () => {
    const [panel] = lay(
      column({}, [row({ padding: 2 }, [box({ width: 16 }), text('one two three', STYLE, { flex: 1 })])]),
    ).children;
    expect(panel.children[1].lines).toEqual(['one two', 'three']);
    expect(rectOf(panel)).toEqual([0, 0, 100, 44]);
  });

  it('scrolls a list within its range, from the end that it names', () => {
    const list = (scroll) => column({}, [column({ key: 'list', scroll, shrink: 1 }, [box({ height: 150 })])]);
    const top = (root, offsets) => lay(root, offsets).children[0].children[0].rect.y;
    expect([top(list('top')), top(list('bottom')), top(list('top'), new Map([['root/list', 999]]))]).toEqual([
      0, -50, -50,
    ]);
  });

  it("keeps a keyed widget's id when its surroundings change", () => {
    const idIn = (root) => flatten(lay(root)).find(({ widget }) => widget.key === 'card').id;
    expect(idIn(column({}, [box({}), row({}, [box({ key: 'card' })])]))).toBe(idIn(row({}, [box({ key: 'card' })])));
  });
});

describe('wrapping', () => {
  it('leaves no word alone on the last line', () => {
    expect(wrap('go to the live one', STYLE, 120).lines).toEqual(['go to the', 'live one']);
  });

  it('never overruns its limit or loses a character, even of one endless word', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'grapheme-composite', maxLength: 80 }),
        fc.integer({ min: 8, max: 200 }),
        (content, limit) => {
          const { lines, width } = wrap(content, STYLE, limit);
          expect(width).toBeLessThanOrEqual(limit);
          expect(lines.join('').replaceAll(' ', '')).toBe(content.normalize().replaceAll(' ', ''));
        },
      ),
      { seed: 3 },
    );
  });
});
