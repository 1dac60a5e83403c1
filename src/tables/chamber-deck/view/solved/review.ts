import type { Game } from '../../../../play/game.ts';
import { at } from '../../../../play/lists.ts';
import { ReplayError, type Stages, writeReplay } from '../../../../play/replay.ts';
import { readMatch } from '../../../../play/retry.ts';
import { type Side, seenFrom } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { button, centred, list, page, pill } from '../../../../ui/kit.ts';
import { STEP_ICONS } from '../../../../ui/step-icons.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { column, row, type Screen, text, type Widget } from '../../../../ui/widget.ts';
import { notation } from '../../notation.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import type { Chamber } from '../../rules/types.ts';
import { costliestTurn, type Decision, type Grade, reviewOf, type Turn } from '../../solver/review.ts';
import type { Solution } from '../../solver/solver.ts';
import { chamberDeck } from '../../table.ts';
import { linesFor, named } from '../words.ts';
import { winChanceGraph } from './graph.ts';
import { caveatFor, nameOf, percent, points, reasonFor } from './words.ts';

const GRADES: Readonly<Record<Grade, { name: string; color: string }>> = {
  best: { name: 'Best', color: COLOR.green },
  good: { name: 'Good', color: COLOR.blue },
  inaccuracy: { name: 'Inaccuracy', color: COLOR.gold },
  mistake: { name: 'Mistake', color: '#ffa463' },
  blunder: { name: 'Blunder', color: COLOR.red },
};

type Reader = Pick<ViewState<Chamber>, 'side' | 'opponentName'>;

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

function decisionPanel(decision: Decision, reader: Reader): Widget {
  const { view, made, best, cost, grade } = decision;
  const { name, color } = GRADES[grade];
  const figures =
    grade === 'best'
      ? `Win chance ${percent(made.winChance)}.`
      : `Cost ${points(cost)}: ${percent(made.winChance)}, against ${percent(best.winChance)} with ${nameOf(best.move, view)}.`;
  return column({ skin: washOf(color), padding: [SPACE.s, SPACE.m], gap: 2 }, [
    row({ align: 'center', justify: 'between' }, [
      text(named(reader, nameOf(made.move, view)), TYPE.label),
      pill(name, color),
    ]),
    text(named(reader, figures), TYPE.detail),
    text(named(reader, reasonFor(decision)), { ...TYPE.detail, color: COLOR.ink }),
  ]);
}

function turnDetail({ turns, rules }: Review, index: number, reader: Reader): Widget {
  const { side, winChance, decisions, events } = at(turns, index);
  const heading = `Turn ${index + 1} of ${turns.length}: ${side === 'player' ? 'yours' : 'the dealer’s'}`;
  return list(
    'This turn',
    [
      row({ align: 'center', justify: 'between' }, [
        text(named(reader, heading), { ...TYPE.label, color: COLOR.gold }, { semantics: { role: 'alert' }, shrink: 1 }),
        pill(`Win ${percent(winChance)}`),
      ]),
      ...decisions.map((decision) => decisionPanel(decision, reader)),
      text(named(reader, events.flatMap((event) => linesFor(event, rules)).join(' ')), TYPE.detail),
    ],
    { flex: 1, gap: SPACE.s },
  );
}

function overview({ turns, won, caveat }: Review, index: number, size: Widget): Widget[] {
  const decisions = turns.flatMap((turn) => turn.decisions);
  const bests = decisions.filter(({ grade }) => grade === 'best').length;
  const plotted = turns.map((turn) => {
    const worst = worstOf(turn);
    return { chance: turn.winChance, color: worst && GRADES[worst.grade].color };
  });
  const label = `Your win chance by turn: ${turns.map(({ winChance }, turn) => `turn ${turn + 1} ${percent(winChance)}`).join(', ')}.`;
  return [
    column({
      art: winChanceGraph([...plotted, { chance: Number(won) }], index),
      semantics: { role: 'img', label },
      ...size,
    }),
    text(`You found the best move in ${bests} of ${decisions.length} decisions. ${caveat}`, centred(TYPE.small)),
  ];
}

function controls({ link, turns }: Review, index: number, { shape, select, replay }: TableUi<Chamber>): Widget {
  const step = (label: string, hotkey: string, icon: string, to: number, atEnd: string): Widget =>
    button(
      shape,
      {
        label,
        hotkey,
        icon,
        disabled: turns[to] ? undefined : atEnd,
        onPress: () => select({ page: 'review', turn: `${to}` }),
      },
      { flex: 1 },
    );
  const retry = link && { label: 'Retry from Here', hotkey: 'T', onPress: () => replay(link, at(turns, index).from) };
  return row({ gap: SPACE.s, padding: [0, SPACE.m] }, [
    step('Previous Turn', 'B', STEP_ICONS.back, index - 1, 'This is the first turn.'),
    !!retry && button(shape, { ...retry, tone: 'primary' }, { flex: 3 }),
    step('Next Turn', 'F', STEP_ICONS.next, index + 1, 'This is the last turn.'),
  ]);
}

function contents(review: Review, ui: TableUi<Chamber>, reader: Reader): Widget {
  const { form, tight, height } = ui.shape;
  const index = Number(ui.selection.turn ?? costliestTurn(review.turns));
  const [detail, buttons] = [turnDetail(review, index, reader), controls(review, index, ui)];
  // Its height is fixed, so that the buttons stay under the finger from turn to turn.
  const box = { height: Math.min(form === 'flat' ? 300 : 540, height), shrink: 1, gap: SPACE.s };
  if (form === 'flat')
    return row(box, [column({ flex: 1, gap: SPACE.s }, [...overview(review, index, { flex: 1 }), buttons]), detail]);
  return column(box, [
    ...overview(review, index, { height: form === 'wide' ? 200 : tight ? 92 : 150 }),
    detail,
    buttons,
  ]);
}

export function reviewScreen(
  solution: Solution,
  match: Reviewed,
  ui: TableUi<Chamber>,
  reader: Reader = { side: 'player' },
): Pick<Screen, 'dialog' | 'onDismiss'> {
  const onDismiss = (): void => ui.select({});
  let content: Widget;
  try {
    content = contents(reviewFor(solution, match, reader.side), ui, reader);
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    content = text(error.message, centred(TYPE.body), { semantics: { role: 'alert' } });
  }
  const close = { label: 'Close', hotkey: 'R', onPress: onDismiss };
  return {
    dialog: page(ui.shape, 'Match Review', close, content, ui.shape.form === 'flat' ? 780 : 560),
    onDismiss,
  };
}
