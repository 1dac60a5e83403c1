import { at } from '../../../../play/lists.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { turnGraph } from '../../../../ui/review-graph.ts';
import { decisionPanel, type Mark, reviewPage, selectionOfTurn, turnLayout } from '../../../../ui/review-page.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import { COLOR, TYPE } from '../../../../ui/theme.ts';
import { type Art, type OpenPage, text, type Widget } from '../../../../ui/widget.ts';
import { MASTER_TABLES } from '../../opponents/master.ts';
import { type Decision, type Grade, gradeOfTurn, keyTurn, reviewOf, type Turn } from '../../review/review.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import type { Bluff, TurnReview } from '../../rules/types.ts';
import { turningPointOf } from '../turning-point.ts';
import { logOf } from '../words.ts';
import { knownText, mixText, nameOfAction, summaryOf } from './words.ts';

const MARKS: Readonly<Record<Grade, Mark>> = {
  read: { name: 'Well read', color: COLOR.green },
  usual: { name: 'In the mix', color: COLOR.blue },
  rare: { name: 'A rare choice', color: COLOR.gold },
  never: { name: 'Not in the mix', color: '#ffa463' },
  missed: { name: 'Missed clue', color: COLOR.red },
  unknown: { name: 'No advice', color: COLOR.muted },
};

function panelFor(decision: Decision): Widget {
  return decisionPanel(nameOfAction(decision.made, decision.view), MARKS[decision.grade], [
    text(knownText(decision), { ...TYPE.detail, color: decision.clue ? COLOR.ink : TYPE.detail.color }),
    text(mixText(decision), { ...TYPE.detail, color: COLOR.ink }),
  ]);
}

/** The log's lines for one turn, as the player saw it. */
function storyOf(viewState: ViewState<Bluff>, { turn }: TurnReview): string {
  const startOf = (wanted: number): number =>
    viewState.events.findIndex((event) => event.type === 'turnBegan' && event.turn === wanted);
  const end = startOf(turn + 1);
  return logOf(viewState)
    .slice(startOf(turn) + 1, end < 0 ? undefined : end)
    .join(' ');
}

function graphOf(turns: readonly Turn[], index: number): Art {
  const { sides } = at(turns, turns.length - 1).played;
  const leads = [
    ...turns.map(({ health }) => health.player - health.opponent),
    sides.player.health - sides.opponent.health,
  ];
  const most = Math.max(2, ...leads.map(Math.abs));
  const points = leads.map((lead, each) => {
    const grade = turns[each] && gradeOfTurn(turns[each]);
    return { level: (1 + lead / most) / 2, color: grade && MARKS[grade].color };
  });
  return turnGraph(points, index, [`−${most}`, 'Even', `+${most}`], at(turns, 0).played.turn);
}

function contents(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, turns: readonly Turn[]): Widget {
  const key = keyTurn(turns, turningPointOf(viewState.view)?.turn);
  const index = Number(ui.selection.turn ?? key);
  const { played, health, decisions } = at(turns, index);
  const score = ({ player, opponent }: Turn['health']): string => `${player} to ${opponent}`;
  return turnLayout(ui, {
    index,
    turnCount: turns.length,
    graph: graphOf(turns, index),
    graphLabel: `Your hearts to theirs: ${turns.map((turn) => `turn ${turn.played.turn}, ${score(turn.health)}`).join('; ')}.`,
    summary: summaryOf(turns),
    heading: `Turn ${played.turn}: ${played.attacker === 'player' ? 'your' : 'their'} attack`,
    standing: `Hearts ${score(health)}`,
    details: [
      ...decisions.map(panelFor),
      decisions.length === 0 && text('You had no choice to make.', { ...TYPE.detail, color: COLOR.ink }),
      text(storyOf(viewState, played), TYPE.detail),
    ],
    action: {
      label: 'Key Turn',
      hotkey: 'K',
      disabled: index === key ? 'This is the turn that mattered most.' : undefined,
      onPress: () => ui.select(selectionOfTurn(key)),
    },
  });
}

export type Reviewer = (viewState: ViewState<Bluff>, ui: TableUi<Bluff>, record: readonly TurnReview[]) => OpenPage;

export async function reviewerFor(rules: RuleSetId): Promise<Reviewer> {
  const { TRAINED } = await MASTER_TABLES[rules]();
  return (viewState, ui, record) => reviewPage(ui, contents(viewState, ui, reviewOf(TRAINED, rules, record)));
}
