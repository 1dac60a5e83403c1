import type { Frame } from '../../../play/frame.ts';
import { includesMove, type Side } from '../../../play/rules.ts';
import { logPanel, verdictDialog } from '../../../ui/duel-hud.ts';
import { actionRow, actionSize, duelScreen, gapFor, playAgainRow } from '../../../ui/duel-screen.ts';
import { button, centred } from '../../../ui/kit.ts';
import type { Host } from '../../../ui/table-view.ts';
import { COLOR, TYPE } from '../../../ui/theme.ts';
import { column, row, type Screen, text, type Widget } from '../../../ui/widget.ts';
import type { Chamber, ChamberMove } from '../rules/types.ts';
import { hand } from './hand.ts';
import { overTable } from './over-table.ts';
import { sidePanel, titlePanel } from './panels.ts';
import { logOf, RULE_SET_WORDS, waitReason } from './words.ts';

const SHOTS = {
  opponent: { label: 'Shoot Dealer', tone: 'primary', hotkey: 'D' },
  player: { label: 'Shoot Yourself', tone: 'danger', hotkey: 'Y' },
} as const;

function actions(frame: Frame<Chamber>, host: Host<Chamber>): Widget {
  const { shape, send } = host;
  const shoot = (target: Side): Widget => {
    const move: ChamberMove = { type: 'shoot', target };
    const disabled = includesMove(frame.moves, move) ? undefined : waitReason(frame);
    return button(shape, { ...SHOTS[target], move: true, disabled, onPress: () => send(move) }, actionSize(shape, 4));
  };
  return actionRow(host, [shoot('opponent'), shoot('player')]);
}

function matchOver({ view }: Frame<Chamber>, host: Host<Chamber>): Widget {
  const { shape, newMatch } = host;
  const other = view.rules === 'standard' ? 'high-stakes' : 'standard';
  const { name, summary } = RULE_SET_WORDS[other];
  const next = [
    playAgainRow(host),
    button(shape, {
      label: other === 'standard' ? `Back to ${name}` : `Try ${name}`,
      hotkey: 'H',
      onPress: () => newMatch({ rules: other }),
    }),
    text(summary, centred(TYPE.detail)),
  ];
  return view.winner === 'player'
    ? verdictDialog(shape, 'You Win', COLOR.gold, 'The dealer cracked first.', next)
    : verdictDialog(shape, 'You Lost', COLOR.red, 'A bad draw, and the house keeps the table.', next);
}

function base(frame: Frame<Chamber>, host: Host<Chamber>): Widget {
  const { shape } = host;
  const gap = gapFor(shape);
  const [dealer, you] = [sidePanel(frame, shape, 'opponent'), sidePanel(frame, shape, 'player')];
  const header = (titleWidth: number): Widget =>
    row({ gap }, [dealer, titlePanel(frame, shape, { width: titleWidth }), you]);
  const log = (props?: Widget): Widget => logPanel(shape, logOf(frame), props);
  const table = overTable(frame, host);
  const cards = (props?: Widget): Widget => hand(frame, host, { gap, ...props });
  const panels = {
    tall: () => [titlePanel(frame, shape, {}), row({ gap }, [dealer, you]), log(), table, cards()],
    flat: () => [
      header(shape.tight ? 304 : 360),
      row({ flex: 1, gap }, [column({ flex: 1 }, [log(), table]), cards({ width: shape.tight ? '42%' : '40%' })]),
    ],
    wide: () => [header(shape.tight ? 340 : 420), log({ width: 560, alignSelf: 'center' }), table, cards()],
  }[shape.form]();
  return duelScreen(shape, [...panels, actions(frame, host)]);
}

export function screen(frame: Frame<Chamber>, host: Host<Chamber>): Screen {
  return { base: base(frame, host), dialog: frame.phase === 'matchOver' ? matchOver(frame, host) : undefined };
}
