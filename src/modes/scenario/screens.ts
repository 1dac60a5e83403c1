import type { GameTypes, Result } from '../../play/rules.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import type { Scenario } from '../../scenarios/read.ts';
import { radiance } from '../../ui/art.ts';
import { isCramped, verdictPanel } from '../../ui/duel-verdict.ts';
import { type ButtonOptions, button, buttonRow, centred, dialog, flourish, list, section } from '../../ui/kit.ts';
import type { Shape } from '../../ui/shape.ts';
import type { TableUi, TableView } from '../../ui/table-view.ts';
import { COLOR, glassOf, RADIUS, SPACE, TYPE } from '../../ui/theme.ts';
import { type Child, column, type OpenPage, row, text, type Widget } from '../../ui/widget.ts';

export interface ScenarioActions {
  /** Takes a built-in scenario's id. */
  open(id: string): unknown;
  leave(): void;
}

const ENDINGS: Readonly<Record<Result, readonly [string, string]>> = {
  player: ['You Win', COLOR.gold],
  opponent: ['You Lose', COLOR.red],
  draw: ['A Draw', COLOR.muted],
};

function story({ title, description }: Scenario): Widget {
  return list('About this scenario', [
    text(title, centred({ ...TYPE.title, size: 22 }), { semantics: { role: 'heading' } }),
    flourish(),
    !!description && text(description, centred(TYPE.body)),
  ]);
}

const leaving = ({ leave }: ScenarioActions): ButtonOptions => ({ label: 'Back to My Game', onPress: leave });

function titleTag({ title }: Scenario): Widget {
  const skin = { ...glassOf(COLOR.gold, 0.4), radius: RADIUS.control };
  return column({ key: 'scenario', skin, padding: [2, SPACE.m], alignSelf: 'center' }, [
    text(title, centred({ ...TYPE.label, size: 12, color: COLOR.gold })),
  ]);
}

export function briefingPage(
  shape: Shape,
  scenario: Scenario,
  problem: Child,
  actions: ScenarioActions,
  begin: () => void,
): OpenPage {
  const content = [
    story(scenario),
    problem,
    buttonRow(shape, { label: 'Begin', tone: 'primary', onPress: begin }, leaving(actions)),
  ];
  return { dialog: dialog(shape, 'Scenario', content, 460), onDismiss: begin };
}

function endingDialog(
  scenario: Scenario,
  result: Result,
  { shape, newMatch, menuButton, openLobby }: TableUi<GameTypes>,
  actions: ScenarioActions,
): Widget {
  const [verdict, color] = ENDINGS[result];
  const small = isCramped(shape);
  const heading = { semantics: { role: 'heading' } } as const;
  const about = list('About this scenario', [
    column({ art: radiance(color) }, [
      text(verdict, centred({ ...TYPE.banner, size: small ? 24 : 34, color }), heading),
      text(scenario.title, centred({ ...TYPE.label, size: small ? 13 : 16 }), heading),
    ]),
    // The description says how to win, which only a loser needs to read again.
    result !== 'player' && !!scenario.description && text(scenario.description, centred(TYPE.detail)),
  ]);
  const place = BUILT_IN_SCENARIOS.findIndex((builtIn) => builtIn.text === scenario.table.source);
  const next = result === 'player' && place >= 0 ? BUILT_IN_SCENARIOS[place + 1] : undefined;
  const steps = [
    next && button(shape, { label: `Next: ${next.title}`, tone: 'primary', onPress: () => actions.open(next.id) }),
    buttonRow(
      shape,
      { label: 'Play Again', tone: next ? 'plain' : 'primary', hotkey: 'N', onPress: () => newMatch() },
      { label: 'Lobby', hotkey: 'L', onPress: openLobby },
    ),
    row({ gap: SPACE.s }, [button(shape, leaving(actions), { flex: 1 }), menuButton]),
  ];
  return verdictPanel(shape, verdict, { verdict: about, next: steps });
}

function menuSection(
  { title, description }: Scenario,
  { shape, newMatch }: TableUi<GameTypes>,
  actions: ScenarioActions,
): Widget[] {
  return [
    section(title, ...(description ? [description] : [])),
    buttonRow(shape, { label: 'Start Over', onPress: () => newMatch() }, leaving(actions)),
  ];
}

/** The table's own view, without its profile and its offers of other matches, and with the scenario's ending. */
export function scenarioView(
  view: TableView<GameTypes>,
  scenario: Scenario,
  actions: ScenarioActions,
): TableView<GameTypes> {
  return {
    ...view,
    table: scenario.table,
    profile: undefined,
    menu: (_viewState, ui) => menuSection(scenario, ui, actions),
    screen(viewState, ui) {
      // A newcomer's hints know nothing of this position, and could mislead in it.
      const screen = view.screen(viewState, { ...ui, caption: titleTag(scenario), isNewcomer: false });
      const result = screen.dialog && scenario.resultIn(viewState.view);
      return result ? { base: screen.base, dialog: endingDialog(scenario, result, ui, actions) } : screen;
    },
  };
}
