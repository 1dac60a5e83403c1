import type { Frame } from '../../../play/frame.ts';
import { includesMove, type Side } from '../../../play/rules.ts';
import { logPanel } from '../../../ui/duel-hud.ts';
import { actionRow, actionSize, duelScreen, gapFor } from '../../../ui/duel-screen.ts';
import { button } from '../../../ui/kit.ts';
import type { Host } from '../../../ui/table-view.ts';
import { isWatching } from '../../../ui/watching.ts';
import { column, row, type Screen, type Widget } from '../../../ui/widget.ts';
import type { Chamber, ChamberMove } from '../rules/types.ts';
import { hand } from './hand.ts';
import { hintFor } from './hints.ts';
import { matchOver } from './match-over.ts';
import { aidsOf, ODDS_SWITCH } from './on-demand.ts';
import { overTable } from './over-table.ts';
import { sidePanel, titlePanel } from './panels.ts';
import type { Odds } from './solved/odds.ts';
import { logOf, waitReason } from './words.ts';

const SHOTS = {
  opponent: { label: 'Shoot Dealer', tone: 'primary', hotkey: 'D' },
  player: { label: 'Shoot Yourself', tone: 'danger', hotkey: 'Y' },
} as const;

function actions(frame: Frame<Chamber>, host: Host<Chamber>, odds?: Odds): Widget {
  const { shape, send } = host;
  const shoot = (target: Side): Widget => {
    const move: ChamberMove = { type: 'shoot', target };
    const disabled = includesMove(frame.moves, move) ? undefined : waitReason(frame);
    const control = button(
      shape,
      { ...SHOTS[target], move: true, disabled, onPress: () => send(move) },
      actionSize(shape, 4),
    );
    return odds?.mark(control, move) ?? control;
  };
  return actionRow(host, [shoot('opponent'), shoot('player')]);
}

function base(frame: Frame<Chamber>, host: Host<Chamber>, odds?: Odds): Widget {
  const { shape } = host;
  const gap = gapFor(shape);
  const [dealer, you] = [sidePanel(frame, host, 'opponent'), sidePanel(frame, host, 'player')];
  const header = (titleWidth: number): Widget =>
    row({ gap }, [dealer, titlePanel(frame, host, { width: titleWidth }), you]);
  const footnote = odds?.caveat ?? (host.isNewcomer && !isWatching(host) ? hintFor(frame, shape) : undefined);
  const log = (props?: Widget): Widget => logPanel(shape, logOf(frame, isWatching(host)), footnote, props);
  const table = overTable(frame, host, odds);
  const cards = (props?: Widget): Widget => hand(frame, host, { gap, ...props }, odds);
  const panels = {
    tall: () => [titlePanel(frame, host, {}), row({ gap }, [dealer, you]), log(), table, cards()],
    flat: () => [
      header(shape.tight ? 304 : 360),
      row({ flex: 1, gap }, [column({ flex: 1 }, [log(), table]), cards({ width: shape.tight ? '42%' : '40%' })]),
    ],
    wide: () => [header(shape.tight ? 340 : 420), log({ width: 560, alignSelf: 'center' }), table, cards()],
  }[shape.form]();
  return duelScreen(shape, [...panels, actions(frame, host, odds)]);
}

export function screen(frame: Frame<Chamber>, host: Host<Chamber>): Screen {
  const odds = host.switches[ODDS_SWITCH] ? aidsOf(frame, host)?.odds(frame, host.shape) : undefined;
  const table = { base: base(frame, host, odds) };
  if (frame.phase !== 'matchOver') return table;
  const review = host.match && host.selection.page === 'review' && aidsOf(frame, host)?.review(host.match, host);
  return { ...table, ...(review || { dialog: matchOver(frame, host) }) };
}
