import { at } from '../../../../play/lists.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { turnGraph } from '../../../../ui/review-graph.ts';
import { decisionPanel, type Mark, reviewPage, selectionOfTurn, turnLayout } from '../../../../ui/review-page.ts';
import type { TableUi } from '../../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Art, column, type OpenPage, row, type Skin, text, type Widget } from '../../../../ui/widget.ts';
import { MASTER_TABLES } from '../../opponents/master.ts';
import { counterIn } from '../../review/counter.ts';
import { chanceOf, type Decision, type Grade, gradeOfTurn, keyTurn, reviewOf, type Turn } from '../../review/review.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import type { ActionId, Bluff, TurnReview } from '../../rules/types.ts';
import { HUE } from '../card-faces.ts';
import { turningPointOf } from '../turning-point.ts';
import { logOf } from '../words.ts';
import { fatalText, knownText, mixHeading, nameOfAction, percent, summaryOf, truthText } from './words.ts';

const MARKS: Readonly<Record<Grade, Mark>> = {
  punished: { name: 'Habit punished', color: COLOR.green },
  read: { name: 'Well read', color: COLOR.green },
  usual: { name: 'Sound', color: COLOR.blue },
  rare: { name: 'Unusual', color: COLOR.gold },
  never: { name: 'Doubtful', color: '#ffa463' },
  missed: { name: 'Missed clue', color: COLOR.red },
  unknown: { name: 'No advice', color: COLOR.muted },
};
const PLAIN = { ...TYPE.detail, color: COLOR.ink };

/** How often the master takes one action, as a bar. The player's own choice is in the colour of its mark. */
function chanceRow({ view, made, mix, grade }: Decision, action: ActionId): Widget {
  const chance = chanceOf(mix, action);
  const name = `${nameOfAction(action, view)}${action === made ? ' (yours)' : ''}`;
  const color = action === made ? MARKS[grade].color : COLOR.ink;
  const often = chance === 0 ? 'never' : percent(chance);
  const bar: Skin = { fill: [color, color], radius: 2 };
  return row({ align: 'center', gap: SPACE.s, semantics: { role: 'img', label: `${name}: ${often}` } }, [
    text(name, { ...PLAIN, color }, { flex: 4 }),
    row({ flex: 1.5 }, [chance > 0 && column({ skin: bar, width: `${chance * 100}%`, height: 6 })]),
    text(often, { ...PLAIN, color, align: 'right' }, { flex: 1.3 }),
  ]);
}

function panelFor(decision: Decision): Widget {
  const { view, made, mix, clue, grade } = decision;
  const fatal = fatalText(decision);
  const shown = mix.length > 0 ? new Set([...mix.map(({ action }) => action), made]) : [];
  return decisionPanel(`You: ${nameOfAction(made, view)}`, MARKS[grade], [
    text(knownText(decision), clue ? PLAIN : TYPE.detail),
    !!fatal && text(fatal, PLAIN),
    text(mixHeading(decision), TYPE.detail),
    ...[...shown].map((action) => chanceRow(decision, action)),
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
  const truth = truthText(played);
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
      decisions.length === 0 && text('You had no choice to make.', PLAIN),
      text(storyOf(viewState, played), TYPE.detail),
      !!truth && text(truth, { ...PLAIN, color: HUE.bluff }),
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
  return (viewState, ui, record) => {
    const turns = reviewOf(TRAINED, rules, record, counterIn(viewState.setup, viewState.events));
    return reviewPage(ui, contents(viewState, ui, turns));
  };
}
