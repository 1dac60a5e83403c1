import { expect, it } from 'vitest';
import { bluffAndBladeView } from '../../../src/tables/bluff-and-blade/view/view.ts';
import { chamberDeckView } from '../../../src/tables/chamber-deck/view/view.ts';
import { withoutHand } from '../../../src/ui/close-up.ts';
import { watch } from '../talk/support.ts';
import { measureWithRealFonts } from './fit.ts';
import { screenOf } from './fit-screens.ts';
import { shapeFor } from './fit-shapes.ts';

measureWithRealFonts();

const within = (widget) => [widget, ...(widget.children ?? []).flatMap(within)];

it.each([
  { view: chamberDeckView, cards: 3 },
  { view: bluffAndBladeView, cards: 6 },
])('a close shot at $view.table.id sends away the hand and nothing else', async ({ view, cards }) => {
  const [viewState] = await watch(view.table, { seed: 'a' });
  const screen = screenOf('', view, viewState).build(shapeFor({ width: 390, height: 844 }));
  const hand = within(within(screen.base).find(({ semantics }) => semantics?.label === 'Your hand'));
  const away = within(withoutHand(screen).base).filter(({ motion }) => motion?.isAway);
  expect(away).toHaveLength(cards);
  expect(away.map(({ control }) => control)).toEqual(hand.flatMap(({ control }) => control ?? []));
});
