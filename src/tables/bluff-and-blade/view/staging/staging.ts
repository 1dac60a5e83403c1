import armsUrl from '../../../../../assets/props/arms.glb?url';
import { SIDES } from '../../../../play/rules.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { willKnockOut } from '../../rules/clash.ts';
import type { Bluff } from '../../rules/types.ts';
import { createCardMotion } from './cards.ts';
import { directDuellist } from './duellist.ts';
import { createFencer } from './fencer.ts';
import { playImpacts } from './impacts.ts';
import { createPlayerHands } from './player-hands.ts';
import { scriptFor } from './script.ts';
import { shotFor } from './shots.ts';
import { createSlash } from './slash.ts';

/** The duel: both sides' swords and hands, the cards that they lay, the duellist's acting, and the camera. */
export async function createStaging(kit: StagingKit<Bluff>): Promise<Staging<Bluff>> {
  const { stage, camera, effects } = kit;
  const arms = await kit.loadModel(armsUrl);
  const fencers = { player: createFencer(arms, stage, 'player'), opponent: createFencer(arms, stage, 'opponent') };
  const cards = SIDES.map((side) => createCardMotion(kit.model, stage, side, fencers[side]));
  const duellist = directDuellist(kit.figure, fencers.opponent, fencers.player);
  const parts = [...cards, createSlash(arms, stage), duellist];
  const posePlayerHands = createPlayerHands(arms, fencers.player);
  let lastMoment: string | undefined;

  return {
    show(viewState, news): void {
      const { tags, events, view } = viewState;
      const moment = `${events.length} ${tags}`;
      const isNew = moment !== lastMoment;
      // A swing brings no news of its own. What was already over when the game was opened is not celebrated again.
      if (isNew && (news.length > 0 || tags.includes('swinging'))) playImpacts(kit, viewState);
      lastMoment = moment;
      for (const side of SIDES) fencers[side].follow(scriptFor(viewState, side), isNew);
      for (const part of parts) part.show(viewState, news);
      camera.to(...shotFor(viewState));
      const isTense = tags.includes('peering') || (tags.includes('swinging') && willKnockOut(view));
      effects.dimLamp(isTense ? 0.7 : 1, isTense ? 700 : 140);
    },
    pose(seconds): void {
      for (const part of [fencers.player, fencers.opponent, ...parts]) part.pose(seconds);
      posePlayerHands();
    },
    reset(): void {
      lastMoment = undefined;
    },
    dispose(): void {
      for (const part of [fencers.player, fencers.opponent, duellist]) part.dispose();
    },
  };
}
