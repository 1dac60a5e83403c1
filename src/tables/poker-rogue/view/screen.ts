import type { Frame } from '../../../play/frame.ts';
import type { Host } from '../../../ui/table-view.ts';
import { column, type Screen, type Widget } from '../../../ui/widget.ts';
import type { Rogue } from '../rules/types.ts';
import { summary } from './between/summary.ts';
import { fightScreen } from './fight/fight.ts';
import { logOf } from './log.ts';
import { openPage } from './pages.ts';
import { withRunBar } from './run/bar.ts';
import { eventScreen } from './run/event.ts';
import { mapScreen } from './run/map.ts';
import { rewardScreen, shopScreen } from './run/reward-and-shop.ts';
import { type Seat, seatOf } from './seat.ts';

function sceneScreen(seat: Seat): Widget {
  const { scene } = seat.view;
  switch (scene.kind) {
    case 'map':
      return mapScreen(seat, scene.lanes);
    case 'fight':
      return fightScreen(seat, scene);
    case 'reward':
      return rewardScreen(seat, scene);
    case 'shop':
      return shopScreen(seat, scene);
    case 'event':
      return eventScreen(seat, scene);
    case 'over':
      return withRunBar(seat, 'PokerRogue', [{ flex: 1, opening: true }]);
  }
}

export function screen(frame: Frame<Rogue>, host: Host<Rogue>): Screen {
  const seat = seatOf(frame, host);
  const { scene } = frame.view;
  // The screen shows each line where it happens, so the log itself is drawn only in the menu.
  const log: Widget = {
    key: 'log',
    pin: { top: 0, left: 0 },
    width: 1,
    height: 1,
    semantics: { role: 'log', label: 'Match log', lines: logOf(frame) },
  };
  const hasSelection = Object.keys(host.selection).length > 0;
  return {
    base: column({}, [sceneScreen(seat), log]),
    dialog: scene.kind === 'over' ? summary(seat, scene) : undefined,
    onDismiss: hasSelection ? () => host.select({}) : undefined,
    ...openPage(seat),
  };
}
