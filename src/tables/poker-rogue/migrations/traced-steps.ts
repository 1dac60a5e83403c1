// The steps of traces from before decks. A trace without its secrets holds views in the place of states.
import type { StateValue } from 'xstate';
import type { RecordedState, TableContext } from '../../../play/table-chart.ts';
import { statePath } from '../../../play/view-state.ts';
import { total } from '../rules/clash.ts';
import type { Rogue } from '../rules/game-types.ts';
import { hpLost } from '../rules/hp-lost.ts';
import { payOf } from '../rules/ladder.ts';
import type { Run } from '../rules/types.ts';
import type { FightView, PlayView, Preview, Prospect, RogueView, SceneView } from '../rules/view-types.ts';
import { addedTo, addedToShowdown, isVersion2, upgradeGame, upgradeRun, withNewNames } from './version-2.ts';

/** The pause before a Broken enemy's next hand, which then dealt itself. */
const REMOVED_STATE = 'bonus';
const ITS_SUCCESSOR: StateValue = { fight: { resolve: 'settled' } };

function upgradeProspect(prospect: Prospect): Prospect {
  const { events } = prospect;
  const rake = total(hpLost(events, 'player').filter(({ cause }) => cause === 'rake'));
  const gold = total(events.flatMap((event) => (event.type === 'changed' && event.what === 'gold' ? event : [])));
  return { ...prospect, rake: { min: rake, max: rake }, gold };
}

/** Its figures stay as they were shown. No rank paid more than another. */
function upgradePreview(preview: Preview): Preview {
  const { player, opponent, tie } = preview.prospects;
  return {
    ...preview,
    against: { strong: preview.win, weak: preview.win },
    payouts: [],
    pocketed: 0,
    prospects: { player: upgradeProspect(player), opponent: upgradeProspect(opponent), tie: upgradeProspect(tie) },
  };
}

const upgradePlay = (play: PlayView): PlayView => ({ ...play, preview: play.preview && upgradePreview(play.preview) });

function upgradeFight(older: FightView): FightView {
  const { collection, bonus, ...fight } = older as FightView & { collection: number | null; bonus: boolean };
  const { actions, showdown } = fight;
  return {
    ...fight,
    phase: 1,
    rake: collection,
    onCredit: bonus,
    tell: null,
    known: null,
    seized: [],
    marksAreOff: false,
    liveOdds: fight.odds,
    actions: {
      strike: upgradePlay(actions.strike),
      guard: upgradePlay(actions.guard),
      dodge: upgradePlay(actions.dodge),
    },
    skills: fight.skills.map((skill) => ({ ...skill, plays: skill.plays.map(upgradePlay) })),
    showdown: showdown && { ...showdown, ...addedToShowdown(fight.enemy, { ...fight, enemyHole: showdown.enemyHole }) },
  };
}

function upgradeScene(scene: SceneView): SceneView {
  if (scene.kind === 'fight') return upgradeFight(scene);
  return scene.kind === 'reward' ? { ...scene, hasMore: false } : scene;
}

function upgradeView(older: RogueView): RogueView {
  const view = { ...withNewNames(older), ...addedTo(older) };
  return {
    ...view,
    ladder: view.levels.map((_level, rank) => payOf(view.levels, rank)),
    scene: upgradeScene(view.scene),
  };
}

export function upgradeStep(step: RecordedState, isRedacted: boolean): RecordedState {
  const context = step.context as TableContext<Rogue>;
  const value = statePath(step.value).includes(REMOVED_STATE) ? ITS_SUCCESSOR : step.value;
  if (!isVersion2(context.game.state)) return { value, context };
  const upgradeState = isRedacted ? (upgradeView as unknown as (view: Run) => Run) : upgradeRun;
  return {
    value,
    context: {
      ...context,
      game: upgradeGame(context.game, upgradeState),
      shown: { ...context.shown, state: upgradeState(context.shown.state) },
    },
  };
}
