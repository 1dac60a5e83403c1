import type { ViewState } from '../../../play/view-state.ts';
import { pagesOnDemand, type TableUi, type TableView } from '../../../ui/table-view.ts';
import { column, type Screen, type Widget } from '../../../ui/widget.ts';
import { creditRun } from '../meta/credit.ts';
import { newProfile, profileSchema, setupFor, upgradeProfile } from '../meta/profile.ts';
import type { Rogue } from '../rules/game-types.ts';
import { pokerRogue } from '../table.ts';
import { fightOver } from './between/fight-over.ts';
import { endScreen, summary } from './between/summary.ts';
import { worthOf } from './between/words.ts';
import { fightScreen } from './fight/fight.ts';
import { logOf } from './log.ts';
import { menu, openPage } from './pages.ts';
import { type RogueUi, rogueUiOf } from './rogue-ui.ts';
import { editScreen } from './run/edit.ts';
import { eventScreen } from './run/event.ts';
import { mapScreen } from './run/map.ts';
import { rewardScreen, shopScreen } from './run/reward-and-shop.ts';
import { victoryScreen } from './run/victory.ts';
import { FRAMING } from './scene/framing.ts';
import { createProps } from './scene/props.ts';

function sceneScreen(rogue: RogueUi): Widget {
  const { scene } = rogue.view;
  switch (scene.kind) {
    case 'map':
      return mapScreen(rogue, scene.lanes);
    case 'fight':
      return fightScreen(rogue, scene);
    case 'reward':
      return rewardScreen(rogue, scene);
    case 'shop':
      return shopScreen(rogue, scene);
    case 'event':
      return eventScreen(rogue, scene);
    case 'edit':
      return editScreen(rogue, scene);
    case 'victory':
      return victoryScreen(rogue);
    case 'over':
      return endScreen(rogue);
  }
}

function screen(viewState: ViewState<Rogue>, ui: TableUi<Rogue>): Screen {
  const rogue = rogueUiOf(viewState, ui);
  const { scene } = viewState.view;
  // The screen shows each line where it happens, so the log itself is drawn only in the menu.
  const log: Widget = {
    key: 'log',
    pin: { top: 0, left: 0 },
    width: 1,
    height: 1,
    semantics: { role: 'log', label: 'Match log', lines: logOf(viewState) },
  };
  const hasSelection = Object.keys(ui.selection).length > 0;
  return {
    base: column({}, [sceneScreen(rogue), log]),
    dialog: scene.kind === 'over' ? (ui.aside ? fightOver : summary)(rogue, scene) : undefined,
    onDismiss: hasSelection ? () => ui.select({}) : undefined,
    ...openPage(rogue),
  };
}

export const pokerRogueView: TableView<Rogue> = {
  table: pokerRogue,
  framing: FRAMING,
  profile: {
    schema: profileSchema,
    migrations: [upgradeProfile],
    blank: newProfile,
    describe: worthOf,
    credit: creditRun,
    firstSetup: (profile) => setupFor(profile, 'drifter', 0),
  },
  createProps,
  screen,
  log: logOf,
  loadSounds: async () => (await import('./sounds.ts')).sounds,
  ...pagesOnDemand(async () => ({ menu, ...(await import('./how-to-play.ts')) })),
};
