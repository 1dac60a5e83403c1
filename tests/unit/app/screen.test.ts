import { expect, test, vi } from 'vitest';
import { appScreen } from '../../../src/app/screen.ts';
import { chamberDeck } from '../../../src/tables/chamber-deck/table.ts';
import { column } from '../../../src/ui/widget.ts';
import { parlour } from './parlour.ts';

test('a notice moves into a dialog, and the table’s screen is built once', async () => {
  const screen = vi.fn((_viewState, { notices }) => ({
    base: column({}, [column({}, notices)]),
    dialog: column({}, [column({ semantics: { role: 'dialog' } })]),
  }));
  const room = await parlour(chamberDeck, { view: { screen } });
  room.app.send({ type: 'notify', notice: { text: 'Hear this' } });
  const { base, dialog } = appScreen({ form: 'tall', touch: 44 }, room, {});
  expect([base, dialog.children[0]].map((tree) => JSON.stringify(tree).includes('Hear this'))).toEqual([false, true]);
  expect(screen).toHaveBeenCalledOnce();
});
