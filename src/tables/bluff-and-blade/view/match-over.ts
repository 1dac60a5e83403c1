import { otherSide, type Result, type Side } from '../../../play/rules.ts';
import { lastEvent, type ViewState } from '../../../play/view-state.ts';
import { radiance } from '../../../ui/art.ts';
import { artOf } from '../../../ui/duel-hud.ts';
import { playAgainRow, shareButton } from '../../../ui/duel-screen.ts';
import { isCramped, verdictPanel } from '../../../ui/duel-verdict.ts';
import { habitNote } from '../../../ui/habit-note.ts';
import { button, centred } from '../../../ui/kit.ts';
import { lobbyButton } from '../../../ui/lobby-button.ts';
import type { Shape } from '../../../ui/shape.ts';
import type { TableUi } from '../../../ui/table-view.ts';
import { COLOR, SPACE, TYPE } from '../../../ui/theme.ts';
import { type Child, column, picture, row, text, type Widget } from '../../../ui/widget.ts';
import { CARDS } from '../rules/cards.ts';
import { type Bluff, OPPONENT_IDS, type OpponentId, TURN_LIMIT, type TurnReview } from '../rules/types.ts';
import { CARD_FACES } from './card-faces.ts';
import { lineOnHabit } from './habits.ts';
import { type Feat, type TurningPoint, turningPointOf } from './turning-point.ts';
import { counted, OPPONENTS, RULE_SET_NAMES, recordLine, ruleSetSummary, subjectOf } from './words.ts';

const VERDICTS = {
  player: ['You Win', COLOR.gold],
  opponent: ['You Lost', COLOR.red],
  draw: ['A Draw', COLOR.blue],
} as const;

const titleOf = ({ aside }: TableUi<Bluff>, result: Result): string => aside?.end?.title ?? VERDICTS[result][0];

/** For a win, and for a loss. */
const HEADLINES: Readonly<Record<Feat, readonly [string, string]>> = {
  'attack-bluffed': ['Won with a wooden sword', 'Beaten by a wooden sword'],
  'defence-bluffed': ['Saved by a bluff', 'Their guard was a bluff'],
  'attack-reflected': ['You saw through it', 'They saw through it'],
  'attack-called': ['You called the bluff', 'They called your bluff'],
  'defence-called': ['You called the bluff', 'They called your bluff'],
  'wrong-call': ['You were not bluffing', 'They were not bluffing'],
  'plain-blow': ['Won by the blade', 'Beaten by the blade'],
};

/** What happened, in facts that the ledger bears out. */
function storyOf(viewState: ViewState<Bluff>, winner: Side, { feat, turn, hearts }: TurningPoint): string {
  const who = (side: Side): string => subjectOf(viewState, side).replace(/^(You$|The )/, (word) => word.toLowerCase());
  const whose = (side: Side): string => (side === 'player' ? 'your' : 'their');
  const loser = otherSide(winner);
  const cardOf = (side: Side): string => `${whose(side)} ${CARDS[turn.sides[side].card ?? 'attack'].name}`;
  const prize = turn.sides[loser].health === 0 ? `${whose(loser)} last heart` : counted(hearts, 'heart');
  const stories: Record<Feat, string> = {
    'attack-bluffed': `${cardOf(winner)} passed for real, and took ${prize}`,
    'defence-bluffed': `${cardOf(winner)} was never challenged, and saved the heart that won`,
    'attack-reflected': `${who(winner)} turned ${cardOf(loser)} back, and took ${prize}`,
    'attack-called': `${who(winner)} exposed ${cardOf(loser)}, and saved the heart that won`,
    'defence-called': `${who(winner)} exposed ${cardOf(loser)}, and took ${prize}`,
    'wrong-call': `${who(loser)} called a bluff, but ${cardOf(winner)} was real and took ${prize}`,
    'plain-blow': `${cardOf(winner)} took ${prize}`,
  };
  return `On turn ${turn.turn}, ${stories[feat]}.`;
}

/** Explains a match that ran out of turns. A knockout needs no note. */
function timeNote(viewState: ViewState<Bluff>): string | false {
  const [mine, theirs] = [viewState.view.sides.player.health, viewState.view.sides.opponent.health];
  const score =
    mine === theirs
      ? `and you had ${counted(mine, 'heart')} each`
      : `and more hearts wins: you had ${mine} to their ${theirs}`;
  return lastEvent(viewState, 'ended')?.by === 'time' && `A match ends after turn ${TURN_LIMIT}, ${score}.`;
}

/** The true cards of the turn that decided the match, each on its owner's side of the verdict. */
function trueCard({ form, tight }: Shape, { sides }: TurnReview, side: Side): Widget {
  const { card } = sides[side];
  const width = form === 'wide' ? 56 : form === 'flat' || tight ? 32 : 44;
  if (!card) return column({ width });
  const motion = { enter: 'flip', delay: side === 'player' ? 500 : 300 } as const;
  return picture(artOf(CARD_FACES[card]), width, width * 1.25, { key: side, motion });
}

function verdict(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, result: Result): Widget {
  const { shape } = ui;
  const [title, color] = [titleOf(ui, result), VERDICTS[result][1]];
  const small = isCramped(shape);
  const point = turningPointOf(viewState.view);
  const story = result !== 'draw' && point && storyOf(viewState, result, point);
  const habit = lineOnHabit(viewState);
  const heading = column({ art: radiance(color), flex: 1 }, [
    text(title, centred({ ...TYPE.banner, size: small ? 24 : 34, color }), { semantics: { role: 'heading' } }),
    point &&
      text(HEADLINES[point.feat][result === 'player' ? 0 : 1], centred({ ...TYPE.label, size: small ? 13 : 16 })),
  ]);
  return column({ grow: 1, shrink: 1, gap: small ? 2 : SPACE.s, justify: 'center' }, [
    row({ align: 'center', gap: SPACE.xs }, [
      point && trueCard(shape, point.turn, 'opponent'),
      heading,
      point && trueCard(shape, point.turn, 'player'),
    ]),
    text([timeNote(viewState), story].filter(Boolean).join(' '), centred(small ? TYPE.detail : TYPE.body)),
    !!habit && habitNote(habit),
    ui.aside?.end?.score,
    !ui.aside && text(recordLine(viewState, ui), centred(TYPE.small)),
  ]);
}

function nextSteps({ setup, view }: ViewState<Bluff>, ui: TableUi<Bluff>): Child[] {
  const { shape, newMatch, select } = ui;
  const opponent = OPPONENT_IDS[OPPONENT_IDS.indexOf(setup.opponent as OpponentId) + 1] ?? 'classic';
  // The record of a first-turn knockout does not say how many hearts it took, and a review must know.
  const review =
    view.review?.length !== 1 &&
    button(shape, { label: 'Review', hotkey: 'R', onPress: () => select({ page: 'review' }) }, { flex: 1 });
  const ledger = button(
    shape,
    { label: 'Ledger', hotkey: 'D', onPress: () => select({ page: 'ledger' }) },
    { flex: 1 },
  );
  const otherOpponent = button(
    shape,
    {
      label: `Face the ${OPPONENTS[opponent].name}`,
      hotkey: 'O',
      tooltip: text(OPPONENTS[opponent].summary, TYPE.detail),
      onPress: () => newMatch({ opponent }),
    },
    { flex: 1 },
  );
  const rules = setup.rules === 'standard' ? 'bare-steel' : 'standard';
  const otherRules = button(
    shape,
    {
      label: rules === 'standard' ? 'Standard Rules' : `Try ${RULE_SET_NAMES[rules]}`,
      hotkey: 'H',
      tooltip: text(ruleSetSummary(rules), TYPE.detail),
      onPress: () => newMatch({ rules }),
    },
    { flex: 1 },
  );
  return [
    row({ gap: SPACE.s }, [review, ledger, shareButton(ui)]),
    !ui.aside && row({ gap: SPACE.s }, [otherRules, otherOpponent]),
    playAgainRow(ui, [!ui.aside && lobbyButton(ui, { flex: 1 })]),
    ui.aside?.end?.buttons,
  ];
}

/** The verdict and what decided it. */
export function matchOver(viewState: ViewState<Bluff>, ui: TableUi<Bluff>, result: Result): Widget {
  const { shape } = ui;
  const parts = { verdict: verdict(viewState, ui, result), next: nextSteps(viewState, ui) };
  return verdictPanel(shape, titleOf(ui, result), parts);
}
