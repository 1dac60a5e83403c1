import type { Game } from '../../../../play/game.ts';
import { at } from '../../../../play/lists.ts';
import { ReplayError, type Stages, writeReplay } from '../../../../play/replay.ts';
import { readMatch } from '../../../../play/retry.ts';
import { type Side, seenFrom } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { centred } from '../../../../ui/kit.ts';
import { turnGraph } from '../../../../ui/review-graph.ts';
import { decisionPanel, type Mark, reviewPage, turnLayout } from '../../../../ui/review-page.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import { COLOR, TYPE } from '../../../../ui/theme.ts';
import { type OpenPage, text, type Widget } from '../../../../ui/widget.ts';
import { notation } from '../../notation.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import type { Chamber } from '../../rules/types.ts';
import { costliestTurn, type Decision, type Grade, reviewOf, type Turn } from '../../solver/review.ts';
import type { Solution } from '../../solver/solver.ts';
import { chamberDeck } from '../../table.ts';
import { linesFor, type Naming, named } from '../words.ts';
import { caveatFor, nameOf, percent, points, reasonFor } from './words.ts';

const GRADES: Readonly<Record<Grade, Mark>> = {
  best: { name: 'Best', color: COLOR.green },
  good: { name: 'Good', color: COLOR.blue },
  inaccuracy: { name: 'Inaccuracy', color: COLOR.gold },
  mistake: { name: 'Mistake', color: '#ffa463' },
  blunder: { name: 'Blunder', color: COLOR.red },
};

type Reader = Naming & Pick<ViewState<Chamber>, 'side' | 'mask'>;

/** A finished game, its link, a retry as `writeRetry` gives it, or the stages of a match that has no link. */
export type Reviewed = Game<Chamber> | string | Stages<Chamber>;

interface Review {
  /** Absent for a match that no link can spell, which cannot be retried. */
  readonly link?: string;
  readonly caveat: string;
  readonly rules: RuleSetId;
  readonly turns: readonly Turn[];
  readonly won: boolean;
}

const worstOf = ({ decisions }: Turn): Decision | undefined => decisions.toSorted((a, b) => b.cost - a.cost)[0];

/** A screen is built again at every tap, and the match that it reviews stays the same. */
let last: { readonly match: Reviewed; readonly side: Side; readonly review: Review } | undefined;

function retrace(match: Reviewed): { link?: string; stages: Stages<Chamber> } {
  if (typeof match !== 'string' && 'length' in match) return { stages: match };
  const link = typeof match === 'string' ? match : writeReplay(chamberDeck.rules, notation, match);
  return { link, stages: readMatch(chamberDeck, notation, link) };
}

function reviewFor(solution: Solution, match: Reviewed, side: Side): Review {
  if (last?.match !== match || last.side !== side) {
    const { link, stages: asPlayed } = retrace(match);
    const stages = asPlayed.map(({ setup, ...stage }) => ({
      setup,
      ...seenFrom(side, stage),
    }));
    const { state } = at(stages, stages.length - 1);
    const won = chamberDeck.rules.result(state) === 'player';
    last = {
      match,
      side,
      review: { link, won, caveat: caveatFor(state), rules: state.rules, turns: reviewOf(solution, stages) },
    };
  }
  return last.review;
}

function panelFor(decision: Decision, reader: Reader): Widget {
  const { view, made, best, cost, grade } = decision;
  const figures =
    grade === 'best'
      ? `Win chance ${percent(made.winChance)}.`
      : `Cost ${points(cost)}: ${percent(made.winChance)}, against ${percent(best.winChance)} with ${nameOf(best.move, view)}.`;
  return decisionPanel(named(reader, nameOf(made.move, view)), GRADES[grade], [
    text(named(reader, figures), TYPE.detail),
    text(named(reader, reasonFor(decision)), { ...TYPE.detail, color: COLOR.ink }),
  ]);
}

function contents({ link, turns, rules, won, caveat }: Review, ui: TableUi<Chamber>, reader: Reader): Widget {
  const index = Number(ui.selection.turn ?? costliestTurn(turns));
  const { side, winChance, decisions, events, from } = at(turns, index);
  const all = turns.flatMap((turn) => turn.decisions);
  const bests = all.filter(({ grade }) => grade === 'best').length;
  const plotted = turns.map((turn) => {
    const worst = worstOf(turn);
    return { level: turn.winChance, color: worst && GRADES[worst.grade].color };
  });
  return turnLayout(ui, {
    index,
    turnCount: turns.length,
    graph: turnGraph([...plotted, { level: Number(won) }], index, ['0%', '50%', '100%']),
    graphLabel: `Your win chance by turn: ${turns.map((turn, each) => `turn ${each + 1} ${percent(turn.winChance)}`).join(', ')}.`,
    summary: `You found the best move in ${bests} of ${all.length} decisions. ${caveat}`,
    heading: named(reader, `Turn ${index + 1} of ${turns.length}: ${side === 'player' ? 'yours' : 'the dealer’s'}`),
    standing: `Win ${percent(winChance)}`,
    details: [
      ...decisions.map((decision) => panelFor(decision, reader)),
      text(named(reader, events.flatMap((event) => linesFor(event, rules)).join(' ')), TYPE.detail),
    ],
    // A retry needs a dealer to play on against.
    action:
      link && !reader.mask
        ? { label: 'Retry from Here', tone: 'primary', hotkey: 'T', onPress: () => ui.replay(link, from) }
        : undefined,
  });
}

export function reviewScreen(
  solution: Solution,
  match: Reviewed,
  ui: TableUi<Chamber>,
  reader: Reader = { side: 'player' },
): OpenPage {
  let content: Widget;
  try {
    content = contents(reviewFor(solution, match, reader.side), ui, reader);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    content = text(error.message, centred(TYPE.body), { semantics: { role: 'alert' } });
  }
  return reviewPage(ui, content);
}
