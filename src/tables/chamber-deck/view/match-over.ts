import type { ViewState } from '../../../play/view-state.ts';
import { radiance } from '../../../ui/art.ts';
import { playAgainRow, shareButton } from '../../../ui/duel-screen.ts';
import { isCramped, verdictPanel } from '../../../ui/duel-verdict.ts';
import { button, centred } from '../../../ui/kit.ts';
import { lobbyButton } from '../../../ui/lobby-button.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../ui/widget.ts';
import { RULE_SET_IDS } from '../rules/rule-sets.ts';
import type { Chamber } from '../rules/types.ts';
import { habitNoteOf, hasHabit, recordLine } from './lazy.ts';
import { DEALERS, dealerWords, named, RULE_SET_WORDS } from './words.ts';

/** The next rule set, the next dealer up, and the lobby. */
function stepsUp(viewState: ViewState<Chamber>, ui: TableUi<Chamber>, isExplained: boolean): Child[] {
  const { shape, newMatch } = ui;
  const rules = RULE_SET_IDS[RULE_SET_IDS.indexOf(viewState.view.rules) + 1] ?? 'standard';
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
            label: hasHabit({ opponent })
              ? `Face the ${DEALERS[opponent].name}`
              : `Face ${DEALERS[opponent].name} Dealer`,
            hotkey: 'O',
            tooltip: text(DEALERS[opponent].summary, TYPE.detail),
            onPress: () => newMatch({ opponent }),
          },
          { flex: 1 },
        ),
      lobbyButton(ui),
    ]),
    isExplained && text(`${name}: ${summary}`, centred(TYPE.small)),
  ];
}

const VERDICTS = { player: ['You Win', COLOR.gold], opponent: ['You Lost', COLOR.red] } as const;

export function matchOver(viewState: ViewState<Chamber>, ui: TableUi<Chamber>): Widget {
  const { shape, match, aside, selection, select } = ui;
  const label = selection.page === 'review' ? 'Solving…' : 'Review';
  const review = button(
    shape,
    { label, hotkey: 'R', onPress: () => select({ page: 'review' }) },
    { key: 'Review', flex: 1 },
  );
  const canReview = !!(aside?.stages ?? match);
  const looksBack = canReview ? [review, shareButton(ui)] : [];
  const { winner } = viewState.view;
  const [own, color] = VERDICTS[winner ?? 'opponent'];
  const title = aside?.end?.title ?? own;
  const sentence = named(viewState, winner === 'player' ? 'The dealer cracked first.' : dealerWords(viewState).verdict);
  const small = isCramped(shape);
  const verdict = column({ art: radiance(color), gap: small ? 0 : 2 }, [
    text(title, centred({ ...TYPE.banner, size: small ? 24 : 34, color }), { semantics: { role: 'heading' } }),
    text(sentence, centred(small ? TYPE.detail : TYPE.body)),
    habitNoteOf(viewState, ui),
    aside?.end?.score,
    !aside && text(recordLine(viewState, ui), centred(TYPE.small)),
  ]);
  const invitation = !aside && ui.invitation();
  const next = aside
    ? [playAgainRow(ui), canReview && row({ gap: SPACE.s }, looksBack), aside.end?.buttons]
    : [
        invitation,
        playAgainRow(ui, looksBack, invitation ? 'plain' : 'primary'),
        ...stepsUp(viewState, ui, !small && !invitation),
      ];
  return verdictPanel(shape, title, { verdict, next });
}
