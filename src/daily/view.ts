// Chamber Deck's own screen, with each move checked against the puzzle's line before it is made.
import { at } from '../play/lists.ts';
import { includesMove } from '../play/rules.ts';
import type { ViewState } from '../play/view-state.ts';
import type { Chamber, ChamberMove } from '../tables/chamber-deck/rules/types.ts';
import { tableScreen } from '../tables/chamber-deck/view/screen.ts';
import { nameOf } from '../tables/chamber-deck/view/solved/words.ts';
import type { TableUi, TableView } from '../ui/table-view.ts';
import type { OpenPage, Screen } from '../ui/widget.ts';
import type { Puzzle } from './puzzle.ts';
import { answerPage, progressTag, resultPanel, sharePage, slipPage } from './screens.ts';
import {
  type Attempt,
  type DailyRecord,
  isFailed,
  isFinished,
  marksOf,
  resultText,
  solved,
  totalsOn,
  UNTRIED,
  withSlip,
} from './tries.ts';
import { slipText } from './words.ts';

export interface DailyKeeper {
  record(): DailyRecord;
  change(day: string, changed: (tried: Attempt) => Attempt): void;
}

const choicesMade = ({ events }: ViewState<Chamber>): number =>
  events.filter((event) => (event.type === 'played' || event.type === 'aimed') && event.side === 'player').length;

export function dailyScreen(puzzle: Puzzle, keeper: DailyKeeper): TableView<Chamber>['screen'] {
  const choices = puzzle.turns.flatMap(({ card, target }) => [card, target]);
  const today = (): Attempt => keeper.record()[puzzle.day] ?? UNTRIED;
  /** A puzzle that is already finished opens on its result. */
  let isPractising = false;

  function tryMove(made: number, move: ChamberMove, ui: TableUi<Chamber>): void {
    const choice = choices[made];
    const rated = choice?.rated.find((each) => includesMove([each.move], move));
    if (!choice || !rated || rated === at(choice.rated, 0)) {
      if (made === choices.length - 1) keeper.change(puzzle.day, solved);
      // The last shot is still to be seen.
      isPractising = true;
      ui.send(move);
      return;
    }
    const wasOpen = !isFinished(today());
    keeper.change(puzzle.day, (tried) => withSlip(tried, { choice: made, move: nameOf(move, choice.view) }));
    if (wasOpen && isFailed(today())) isPractising = false;
    ui.select({ page: 'slip', words: slipText(choice, rated) });
  }

  function cover(hasResult: boolean, made: number, ui: TableUi<Chamber>): Partial<OpenPage> {
    const { shape, selection, select } = ui;
    const [tried, close] = [today(), (): void => select({})];
    if (selection.page === 'slip') return slipPage(shape, selection.words ?? '', tried, isPractising, close);
    if (!hasResult) return {};
    if (selection.page === 'answer') return answerPage(shape, puzzle, close);
    if (selection.page === 'result') {
      const onStatus = (status: string): void => select({ page: 'result', status });
      return sharePage(
        shape,
        marksOf(tried),
        resultText(keeper.record(), puzzle.day),
        { status: selection.status, onStatus },
        close,
      );
    }
    function practise(): void {
      isPractising = true;
      // A puzzle that opened on its result is still at its start.
      if (made === 0) close();
      else ui.newMatch();
    }
    const dialog = resultPanel(shape, puzzle, tried, totalsOn(keeper.record(), puzzle.day), {
      answer: { label: 'The Answer', hotkey: 'A', onPress: () => select({ page: 'answer' }) },
      share: { label: 'Share', hotkey: 'S', onPress: () => select({ page: 'result' }) },
      others: [
        { label: 'Play It Again', hotkey: 'N', onPress: practise },
        { label: 'Lobby', hotkey: 'L', onPress: ui.openLobby },
      ],
      menu: ui.menuButton,
    });
    return { dialog };
  }

  return (viewState, ui): Screen => {
    const made = choicesMade(viewState);
    const hasResult = isFinished(today()) && (!isPractising || viewState.tags.includes('over'));
    const puzzleUi: TableUi<Chamber> = {
      ...ui,
      caption: made < choices.length && !hasResult ? progressTag(today(), made) : undefined,
      isNewcomer: false,
      // Odds would give the answer away.
      switches: {},
      aside: { isRetry: true, actions: (own) => own, ending: [] },
      send: (move) => tryMove(made, move, ui),
    };
    return { base: tableScreen(viewState, puzzleUi, hasResult), ...cover(hasResult, made, ui) };
  };
}
