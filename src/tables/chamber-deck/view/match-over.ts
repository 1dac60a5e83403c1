import type { Frame } from '../../../play/frame.ts';
import { verdictDialog } from '../../../ui/duel-hud.ts';
import { playAgainRow, shareButton } from '../../../ui/duel-screen.ts';
import { button, centred, hearts } from '../../../ui/kit.ts';
import { LOW_FRAME } from '../../../ui/shape.ts';
import type { Host } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { type Chamber, MAX_HEALTH } from '../rules/types.ts';
import { DEALERS } from './dealers.ts';
import { recordLine } from './on-demand.ts';
import { RULE_SET_WORDS } from './words.ts';

/** The other rule set, and the next dealer up. */
function stepsUp(frame: Frame<Chamber>, host: Host<Chamber>): Child[] {
  const { shape, newMatch } = host;
  const rules = frame.view.rules === 'standard' ? 'high-stakes' : 'standard';
  const { name, summary } = RULE_SET_WORDS[rules];
  const opponent = DEALERS[frame.setup.opponent].next;
  const label = rules === 'standard' ? `Back to ${name}` : `Try ${name}`;
  return [
    row({ gap: SPACE.s }, [
      button(
        shape,
        { label, hotkey: 'H', tooltip: text(summary, TYPE.detail), onPress: () => newMatch({ rules }) },
        { flex: 1 },
      ),
      opponent &&
        button(
          shape,
          {
            label: `Face ${DEALERS[opponent].name} Dealer`,
            hotkey: 'O',
            tooltip: text(DEALERS[opponent].summary, TYPE.detail),
            onPress: () => newMatch({ opponent }),
          },
          { flex: 1 },
        ),
    ]),
    shape.height >= LOW_FRAME && text(`${name}: ${summary}`, centred(TYPE.small)),
  ];
}

/** The hearts that each side was left with, and the record so far. */
function score(frame: Frame<Chamber>, host: Host<Chamber>): Widget {
  const side = (name: string, { health }: { health: number }): Widget =>
    row({ gap: SPACE.s, align: 'center' }, [text(name, TYPE.label), hearts(health, MAX_HEALTH, 18, true)]);
  const { opponent, player } = frame.view.sides;
  return column({ key: 'score', gap: SPACE.xs, align: 'center' }, [
    row({ gap: SPACE.xl }, [side('Dealer', opponent), side('You', player)]),
    !host.aside && text(recordLine(frame, host), centred(TYPE.detail)),
  ]);
}

export function matchOver(frame: Frame<Chamber>, host: Host<Chamber>): Widget {
  const { shape, match, aside, selection, select } = host;
  const label = selection.page === 'review' ? 'Solving…' : 'Review';
  const review = button(
    shape,
    { label, hotkey: 'R', onPress: () => select({ page: 'review' }) },
    { key: 'Review', flex: 1 },
  );
  const looksBack = match ? [review, shareButton(host)] : [];
  const next = [
    score(frame, host),
    ...(shape.form === 'flat'
      ? [playAgainRow(host, ...looksBack)]
      : [playAgainRow(host), !!match && row({ gap: SPACE.s }, looksBack)]),
    ...(aside ? [] : stepsUp(frame, host)),
  ];
  const width = { tall: 400, flat: 560, wide: 520 }[shape.form];
  return frame.view.winner === 'player'
    ? verdictDialog(shape, 'You Win', COLOR.gold, 'The dealer cracked first.', next, width)
    : verdictDialog(shape, 'You Lost', COLOR.red, DEALERS[frame.setup.opponent].verdict, next, width);
}
