import { followTable } from '../../modes/match.ts';
import { loadScenario, refusalOf } from '../../modes/scenario/load.ts';
import type { ScenarioActions } from '../../modes/scenario/screens.ts';
import { viewStateOf } from '../../play/view-state.ts';
import type { RoomChoice } from '../../rooms/room-choice.ts';
import { BUILT_IN_SCENARIOS } from '../../scenarios/built-in.ts';
import type { AppActor } from '../machine.ts';
import { leave } from '../state.ts';
import type { News } from './news.ts';

/** Opens scenarios, each in its room, and notes the built-in ones that are won. */
export interface ScenarioPlayer extends ScenarioActions {
  /** `hasRoom` says that its room came with it, and is already on show. False if it was not opened. */
  open(wanted: string | File, hasRoom?: boolean): Promise<boolean>;
  /** Returns what brings back the table, the scenario and the room that are now on show. */
  markShow(): () => void;
}

export function createScenarioPlayer(
  app: AppActor,
  rooms: RoomChoice,
  news: Pick<News, 'complain' | 'clear'>,
  load: typeof loadScenario = loadScenario,
): ScenarioPlayer {
  const tableId = app.select(({ context }) => context.tableId);
  const scenario = app.select(({ context }) => context.deps.scenario);
  /** The last scenario asked for wins, whichever arrives first. */
  let latest: unknown;

  scenario.subscribe((current) => {
    if (current) return;
    news.clear();
    void rooms.follow(undefined);
  });

  // Neither the demo's win nor one in a sandbox is the player's.
  app.on('opened', ({ deps: { mode, actor, table } }) => {
    const played = scenario.get();
    const builtIn = BUILT_IN_SCENARIOS.find(({ text }) => text === table.source);
    if (mode !== 'scenario' || !actor || !played || !builtIn) return;
    followTable(actor, (snapshot) => {
      if (snapshot.hasTag('over') && played.resultIn(viewStateOf(table, snapshot).view) === 'player')
        app.send({ type: 'prefer', changes: { scenariosWon: [builtIn.id] } });
    });
  });

  const player: ScenarioPlayer = {
    async open(wanted, hasRoom): Promise<boolean> {
      // News of a room that came with it, or of why that was refused, is still true.
      if (!hasRoom) news.clear();
      const loading = load(wanted, player);
      latest = loading;
      try {
        const loaded = await loading;
        if (latest !== loading) return false;
        app.send({ type: 'openScenario', deps: loaded });
        if (!hasRoom) await rooms.follow(loaded);
        return true;
      } catch (error) {
        if (latest === loading) news.complain(refusalOf(wanted, error));
        return false;
      }
    },
    markShow(): () => void {
      const [markedTable, marked, restoreRoom] = [tableId.get(), scenario.get(), rooms.mark()];
      return () => {
        latest = undefined;
        if (markedTable !== tableId.get()) app.send({ type: 'changeTable', tableId: markedTable });
        if (!marked) player.leave();
        else if (marked !== scenario.get()) app.send({ type: 'openScenario', deps: marked });
        restoreRoom();
      };
    },
    leave: () => leave(app, 'scenario'),
  };
  return player;
}
