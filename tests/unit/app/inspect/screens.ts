import { vi } from 'vitest';
import { appScreen } from '../../../../src/app/screen.ts';
import { LISTINGS } from '../../../../src/tables/browser.ts';
import { shapeOf } from '../../../../src/ui/shape.ts';
import { wordsOf } from '../../../../src/ui/widget.ts';
import { parlour, settled } from '../parlour.ts';

const SHAPE = shapeOf({ width: 1280, height: 720, safeArea: { top: 0, right: 0, bottom: 0, left: 0 } }, false);

const controlsIn = ({ control, children = [] }) => [control ?? [], ...children.map(controlsIn)].flat();

/** A parlour with the table's real screens, built after each change as the page would build them. */
export async function parlourWithScreens(tableId, options) {
  // Some screens measure their text. Nothing here depends on its width.
  const ruler = { measureText: ({ length }) => ({ width: 50 * length }) };
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => ruler;
    },
  );
  const real = await LISTINGS.find(({ id }) => id === tableId).load();
  let room = null;
  function front() {
    const { base, dialog } = appScreen(SHAPE, room, room.data);
    return dialog ?? base;
  }
  room = await parlour(real.table, {
    view: { ...real, createProps: () => ({ show() {} }) },
    onChange: () => room?.presenter.game()?.view.table.id === tableId && front(),
    ...options,
  });
  const controls = () => controlsIn(front()).filter(({ disabled }) => !disabled);
  return {
    ...room,
    controls,
    words: () => wordsOf(front()),
    /** A page may load when it is first opened. */
    async press(name) {
      controls()
        .find(({ label }) => label.startsWith(name))
        .onPress();
      await settled();
    },
  };
}
