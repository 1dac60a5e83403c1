import type { ViewState } from '../../../play/view-state.ts';
import { verdictDialog } from '../../../ui/duel-hud.ts';
import { playAgainRow, shareButton } from '../../../ui/duel-screen.ts';
import { button, centred, hearts } from '../../../ui/kit.ts';
import { LOW_FRAME } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { type Chamber, MAX_HEALTH } from '../rules/types.ts';
import { recordLine } from './lazy.ts';
import { DEALERS, dealerWords, named, RULE_SET_WORDS } from './words.ts';

/** The other rule set, and the next dealer up. */
function stepsUp(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Child[] {
  const { shape, newMatch } = ui;
  const rules = viewState.view.rules === 'standard' ? 'high-stakes' : 'standard';
  const { name, summary } = RULE_SET_WORDS[rules];
  const opponent = DEALERS[viewState.setup.opponent].next;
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
function score(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Widget {
  const side = (name: string, { health }: { health: number }): Widget =>
    row({ gap: SPACE.s, align: 'center' }, [text(name, TYPE.label), hearts(health, MAX_HEALTH, 18, true)]);
  const { opponent, player } = viewState.view.sides;
  return column({ key: 'score', gap: SPACE.xs, align: 'center' }, [
    row({ gap: SPACE.xl }, [side(named(viewState, 'Dealer'), opponent), side('You', player)]),
    !ui.aside && text(recordLine(viewState, ui), centred(TYPE.detail)),
  ]);
}

export function matchOver(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Widget {
  const { shape, match, aside, selection, select } = ui;
  const label = selection.page === 'review' ? 'Solving…' : 'Review';
  const review = button(
    shape,
    { label, hotkey: 'R', onPress: () => select({ page: 'review' }) },
    { key: 'Review', flex: 1 },
  );
  const looksBack = match ? [review, shareButton(ui)] : [];
  const next = [
    score(viewState, ui),
    ...(shape.form === 'flat'
      ? [playAgainRow(ui, ...looksBack)]
      : [playAgainRow(ui), !!match && row({ gap: SPACE.s }, looksBack)]),
    ...(aside ? [] : stepsUp(viewState, ui)),
  ];
  const width = { tall: 400, flat: 560, wide: 520 }[shape.form];
  return viewState.view.winner === 'player'
    ? verdictDialog(shape, 'You Win', COLOR.gold, named(viewState, 'The dealer cracked first.'), next, width)
    : verdictDialog(shape, 'You Lost', COLOR.red, dealerWords(viewState).verdict, next, width);
}
