// What a level adds to the screen and the menu of the table at which its match is played.
import type { LevelView } from '../../levels/types.ts';
import { advance, type Game, newGame } from '../../play/game.ts';
import { at } from '../../play/lists.ts';
import type { GameTypes, Rules } from '../../play/rules.ts';
import { button, buttonRow, centred, dialog, section } from '../../ui/kit.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../ui/theme.ts';
import { column, type OpenPage, text, type Widget } from '../../ui/widget.ts';

export interface MatchActions {
  /** Leaves a match that is over, or concedes one that is not. */
  getUp(): void;
  leave(): void;
}

type View = TableView<GameTypes>;
type Ui = TableUi<GameTypes>;

const CONCEDE = 'concede';

function standing({ lives, purse, door, isDouble }: LevelView): string {
  const stake = door?.stake ? [`${isDouble ? 'Double' : 'Stake'} ${door.stake}`] : [];
  return [lives === 1 ? 'Last life' : `${lives} lives`, `Purse ${purse}`, ...stake].join(' · ');
}

function caption(level: LevelView): Widget {
  const color = level.lives === 1 ? COLOR.red : COLOR.gold;
  const skin = { ...glassOf(color, 0.4), radius: RADIUS.control };
  return column({ key: 'level', skin, padding: [2, SPACE.m], alignSelf: 'center' }, [
    text(standing(level), centred({ ...TYPE.small, color })),
  ]);
}

function costOfLosing({ isDouble, lives }: LevelView): string {
  if (isDouble) return 'You lose the stake that you had won.';
  return lives === 1 ? 'It costs your last life.' : 'It costs a life.';
}

function concedePage(level: LevelView, { shape, select }: Ui, { getUp }: MatchActions): OpenPage {
  const onDismiss = (): void => select({});
  const title = 'Concede this match?';
  const content = [
    text(title, centred({ ...TYPE.title, size: 20 }), { semantics: { role: 'heading' } }),
    text(costOfLosing(level), centred(TYPE.body)),
    buttonRow(
      shape,
      { label: 'Play On', tone: 'primary', onPress: onDismiss },
      { label: 'Concede', tone: 'danger', needsFreshPress: true, onPress: getUp },
    ),
  ];
  return { dialog: dialog(shape, title, content), onDismiss };
}

/** Nothing if the moves no longer lead to that game, as when the level's file has changed since they were made. */
function stagesOf(rules: Rules<GameTypes>, game: Game<GameTypes>): Game<GameTypes>[] | undefined {
  const stages = [newGame(rules, game.setup, game.seed, game.match)];
  for (const [index, move] of game.moves.entries()) stages.push(advance(rules, at(stages, index), move));
  const { moves, events, state } = at(stages, game.moves.length);
  const isSame = moves.length === game.moves.length && events.length === game.events.length;
  return isSame && rules.result(state) === rules.result(game.state) ? stages : undefined;
}

/** `isLearning` says that the level has seldom brought the player to this table. */
export function matchScreens(
  view: View,
  level: LevelView,
  isLearning: boolean,
  actions: MatchActions,
): Pick<View, 'screen' | 'menu'> {
  // Kept, so that the ending stays as it is while the table fades.
  let review: { readonly match: Ui['match']; readonly stages?: readonly Game<GameTypes>[] } | undefined;

  function within(ui: Ui): Ui {
    if (typeof ui.match === 'object') review ??= { match: ui.match, stages: stagesOf(view.table.rules, ui.match) };
    const goOn = button(
      ui.shape,
      { label: 'Continue', tone: 'primary', hotkey: 'C', move: true, needsFreshPress: true, onPress: actions.getUp },
      { flex: 1.4 },
    );
    return {
      ...ui,
      caption: caption(level),
      isNewcomer: ui.isNewcomer && isLearning,
      match: review?.stages && review.match,
      aside: { isLevel: true, stages: review?.stages, actions: (own) => own, ending: [goOn] },
    };
  }

  return {
    screen(viewState, ui) {
      const screen = view.screen(viewState, within(ui));
      const isAsking = ui.selection.page === CONCEDE && !viewState.tags.includes('over');
      return isAsking ? { ...screen, ...concedePage(level, ui, actions) } : screen;
    },
    menu(viewState, ui) {
      const { door } = level;
      const concede = {
        label: 'Concede',
        disabled: viewState.tags.includes('over') ? 'This match is over.' : undefined,
        onPress: () => ui.select({ page: CONCEDE }),
      };
      return [
        section(
          level.title,
          `${standing(level)}. If you leave, your place is kept.`,
          buttonRow(ui.shape, concede, { label: 'Leave', onPress: actions.leave }),
        ),
        ...(door?.terms ? [section(door.title, door.terms)] : []),
        ...view.menu(viewState, within(ui)),
      ];
    },
  };
}
