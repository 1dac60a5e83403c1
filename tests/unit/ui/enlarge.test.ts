import { expect, test } from 'vitest';
import { enlargeText } from '../../../src/ui/enlarge.ts';
import { SKIN, TYPE } from '../../../src/ui/theme.ts';
import { column, row, text } from '../../../src/ui/widget.ts';
import { measureWithRealFonts } from './fit.ts';

measureWithRealFonts();

const panel = (key, words, props) => column({ key, skin: SKIN.glass, ...props }, [text(words, TYPE.small)]);
const scalesIn = (widget) =>
  widget.style ? [widget.style.size / TYPE.small.size] : (widget.children ?? []).flatMap(scalesIn);
const enlarged = (...children) => scalesIn(enlargeText(column({}, children), 1.5, 320, 280));

test('text grows in full where there is room, whatever the next panel can do', () => {
  const [roomy, narrow] = enlarged(panel('roomy', 'Chamber'), panel('narrow', 'Chamber', { width: 60 }));
  expect(roomy).toBe(1.5);
  expect(narrow).toBeGreaterThan(1.1);
  expect(narrow).toBeLessThan(1.35);
});

test('a row of controls keeps to one size', () => {
  const control = (label) => panel(label, label, { control: { label }, width: 60 });
  const [short, long] = enlarged(row({}, [control('Go'), control('Chamber')]));
  expect(short).toBe(long);
  expect(long).toBeLessThan(1.5);
});

test('the table keeps its room, and text that costs it none still grows', () => {
  const table = column({ flex: 1, isTableArea: true });
  expect(enlarged(panel('fixed', 'One', { height: 30 }), panel('free', 'One\nTwo'), table)).toEqual([
    1.5,
    expect.closeTo(1, 1),
  ]);
});

test('a panel that reserves its height keeps it', () => {
  expect(enlarged(panel('log', 'One\nTwo', { minHeight: 30 }))).toEqual([expect.closeTo(1, 1)]);
});

test('a list scrolls rather than keep its text small', () => {
  const lines = text(Array(40).fill('Line').join('\n'), TYPE.small);
  expect(enlarged(column({ scroll: 'top', shrink: 1 }, [lines]))).toEqual([1.5]);
});
