import type { Frame } from '../../../play/frame.ts';
import { logPanel } from '../../../ui/duel-hud.ts';
import { actionRow, duelScreen, gapFor } from '../../../ui/duel-screen.ts';
import type { Host } from '../../../ui/table-view.ts';
import { isWatching } from '../../../ui/watching.ts';
import { column, row, type Screen, type Widget } from '../../../ui/widget.ts';
import type { Bluff } from '../rules/types.ts';
import { actionButtons, hand } from './hand.ts';
import { hintFor } from './hints.ts';
import { matchOver } from './match-over.ts';
import { overTable } from './over-table.ts';
import { sidePanel, titlePanel } from './panels.ts';
import { logOf } from './words.ts';

function base(frame: Frame<Bluff>, host: Host<Bluff>): Widget {
  const { shape } = host;
  const gap = gapFor(shape);
  const [rival, you] = [sidePanel(frame, host, 'opponent'), sidePanel(frame, host, 'player')];
  const log = logPanel(shape, logOf(frame), host.isNewcomer && !isWatching(host) ? hintFor(frame, shape) : undefined);
  const [title, table] = [titlePanel(frame, host), overTable(frame, host)];
  const header = (width: number): Widget => row({ gap }, [rival, column({ width, gap }, [title, log]), you]);
  const panels = {
    tall: () => [title, row({ gap }, [rival, you]), log, table, hand(frame, host)],
    flat: () => [
      header(shape.tight ? Math.min(320, shape.width - 324) : 380),
      row({ flex: 1, gap }, [table, hand(frame, host, { width: shape.tight ? 312 : 372 })]),
    ],
    wide: () => [header(shape.tight ? 380 : 500), table, hand(frame, host)],
  }[shape.form]();
  return duelScreen(shape, [...panels, actionRow(host, actionButtons(frame, host))]);
}

export function screen(frame: Frame<Bluff>, host: Host<Bluff>): Screen {
  const { result, review } = frame.view;
  return { base: base(frame, host), dialog: result && review ? matchOver(frame, host, result, review) : undefined };
}
