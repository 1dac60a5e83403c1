import type { Staging, StagingKit } from '../../../../../ui/staging.ts';
import { entranceOf } from '../../../beats.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import type { FightView } from '../../../rules/view-types.ts';
import { rogueUiOf } from '../../rogue-ui.ts';
import { charactersAhead } from '../../scene/characters.ts';
import { fightUiOf } from '../fight-ui.ts';
import { createBlows } from './blows.ts';
import { createBossScenes } from './boss.ts';
import { createCards } from './cards.ts';
import { createChips } from './chips.ts';
import { dressFight, rowIn } from './dress.ts';
import { createEnemy } from './enemy.ts';
import { bossSceneOf, type FightPart } from './part.ts';
import { warmUpRules } from './warm-up.ts';

/** A fight as it is played out on the felt. */
export function createStaging(kit: StagingKit<Rogue>): Staging<Rogue> {
  void warmUpRules();
  const cards = createCards(kit);
  const parts: FightPart[] = [
    cards,
    ...[createChips, createEnemy, createBlows, createBossScenes].map((create) => create(kit)),
  ];
  let shown: { fight: FightView; floor: number } | undefined;
  let oddsBefore = 0;
  let isEntering = false;

  function leave(): void {
    if (shown) for (const part of parts) part.leave?.();
    shown = undefined;
  }

  function enter(): void {
    isEntering = true;
    kit.after(entranceOf('boss', 1) - 200, () => {
      isEntering = false;
      kit.redraw();
    });
  }

  return {
    show(viewState, news): void {
      const { scene, path } = viewState.view;
      kit.figure.prepare(charactersAhead(viewState.view));
      if (scene.kind !== 'fight' || path.length !== shown?.floor) leave();
      if (scene.kind !== 'fight') return;
      if (!shown && bossSceneOf(viewState) === 'entrance') enter();
      if (scene.board.length !== shown?.fight.board.length) oddsBefore = shown?.fight.liveOdds ?? scene.odds;
      shown = { fight: scene, floor: path.length };
      for (const part of parts) part.show(scene, viewState, news);
    },
    pose(): void {
      for (const part of parts) part.pose?.();
    },
    dress(screen, viewState, ui) {
      const { scene } = viewState.view;
      if (scene.kind !== 'fight') return screen;
      const rogue = fightUiOf(rogueUiOf(viewState, ui), scene);
      cards.paint(rogue, rowIn(screen.base, 'board').cardWidth);
      return {
        ...screen,
        base: dressFight(screen.base, rogue, { isCalm: kit.stage.isCalm(), oddsBefore, isEntering }),
      };
    },
    reset: leave,
    dispose(): void {
      for (const part of parts) part.dispose?.();
    },
  };
}
