import armsUrl from '../../../../../assets/props/arms.glb?url';
import { SIDES, type Side } from '../../../../play/rules.ts';
import { withoutHand } from '../../../../ui/close-up.ts';
import { combine, type Staging, type StagingKit } from '../../../../ui/staging.ts';
import { willKnockOut } from '../../rules/clash.ts';
import type { Bluff } from '../../rules/types.ts';
import { isCloseShot } from '../over-table.ts';
import { createCardMotion } from './cards.ts';
import { directDuellist } from './duellist.ts';
import { createFencer, type Fencer } from './fencer.ts';
import { playImpacts } from './impacts.ts';
import { createPlayerHands } from './player-hands.ts';
import { scriptFor } from './script.ts';
import { shotFor } from './shots.ts';
import { createSlash } from './slash.ts';

type Fencers = Readonly<Record<Side, Fencer>>;

/** Gives both fencers their script, and the camera, the light and the speakers their cues. */
function directFight(kit: StagingKit<Bluff>, fencers: Fencers): Staging<Bluff> {
  let lastMoment: string | undefined;
  return {
    show(viewState, news): void {
      const { tags, events, view } = viewState;
      const moment = `${events.length} ${tags}`;
      const isNew = moment !== lastMoment;
      lastMoment = moment;
      // A swing brings no news of its own. What was already over when the game was opened is not celebrated again.
      if (isNew && (news.length > 0 || tags.includes('swinging'))) playImpacts(kit, viewState);
      for (const side of SIDES) fencers[side].follow(scriptFor(viewState, side), isNew);
      kit.camera.to(...shotFor(viewState));
      const isTense = tags.includes('peering') || (tags.includes('swinging') && willKnockOut(view));
      kit.effects.dimLamp(isTense ? 0.7 : 1, isTense ? 700 : 140);
    },
    pose(seconds): void {
      for (const side of SIDES) fencers[side].pose(seconds);
    },
    reset(): void {
      lastMoment = undefined;
    },
    dispose(): void {
      for (const side of SIDES) fencers[side].dispose();
    },
  };
}

/** The duel. The weapons lead, and the cards, the player's hands and the duellist follow them. */
export async function createStaging(kit: StagingKit<Bluff>): Promise<Staging<Bluff>> {
  const { stage, model, figure } = kit;
  const arms = await kit.loadModel(armsUrl);
  const fencers = { player: createFencer(arms, stage, 'player'), opponent: createFencer(arms, stage, 'opponent') };
  const fight = combine([
    directFight(kit, fencers),
    ...SIDES.map((side) => createCardMotion(model, stage, side, fencers[side])),
    createSlash(arms, stage),
    { show(): void {}, pose: createPlayerHands(arms, fencers.player) },
    directDuellist(figure, fencers.opponent, fencers.player),
  ]);
  return {
    ...fight,
    dress: (screen, viewState) => (isCloseShot(viewState) && !stage.isCalm() ? withoutHand(screen) : screen),
  };
}
