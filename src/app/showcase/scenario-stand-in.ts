import type { GameTypes } from '../../play/rules.ts';
import type { TableView } from '../../ui/table-view.ts';
import { chooseGame } from '../deal.ts';
import type { StandIn } from '../stand-ins.ts';
import type { Billed } from './scenario-files.ts';
import { endingDialog, menuSection, type ScenarioActions, titleTag } from './scenario-pages.ts';

/** `view` is the table's own. A scenario does without its profile and its offers of other matches. */
export function scenarioStandIn(scenario: Billed, view: TableView<GameTypes>, actions: ScenarioActions): StandIn {
  const { table, seed, address } = scenario;
  return {
    kind: 'scenario',
    options: address ? { scenario: address } : undefined,
    view: {
      ...view,
      table,
      profile: undefined,
      menu: (_frame, ui) => menuSection(scenario, ui, actions),
      screen(viewState, ui) {
        // A newcomer's hints know nothing of this position, and could mislead in it.
        const screen = view.screen(viewState, { ...ui, caption: titleTag(scenario), isNewcomer: false });
        const result = screen.dialog && scenario.resultIn(viewState.view);
        return result ? { base: screen.base, dialog: endingDialog(scenario, result, ui, actions) } : screen;
      },
    },
    deal: ({ opening, ...request }) =>
      chooseGame({
        ...request,
        link: { seed },
        // A new match is another try.
        opening: opening.type === 'newMatch' ? { type: 'newMatch', seed: seed ?? null } : opening,
      }),
  };
}
