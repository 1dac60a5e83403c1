import type { AssetContainer } from '@babylonjs/core/pure.js';
import type { Side } from '../../../../play/rules.ts';
import { jointOf } from '../../../../stage/rigging.ts';
import type { Stage } from '../../../../stage/stage.ts';
import { createMoment } from '../../../../stage/staging/moment.ts';
import { easeOut, linear } from '../../../../stage/tweens.ts';
import type { Props } from '../../../../ui/table-view.ts';
import type { Bluff } from '../../rules/types.ts';
import { passageOf } from './script.ts';

const LASTS_MS = 520;
/** A blow crosses the duellist's chest, or the whole of the player's view. */
const MARKS = {
  opponent: { at: [0, 0.4, -0.95], slant: 0.42, size: 0.62 },
  player: { at: [0, 0.46, 0.85], slant: -0.38, size: 0.9 },
} as const;

/** The streak of light that stands in for a wound. A wooden sword leaves none. */
export function createSlash(arms: AssetContainer, stage: Stage): Props<Bluff> {
  const slash = jointOf(arms, 'Slash');
  const moment = createMoment(stage.tweens, LASTS_MS);
  let struck: Side = 'player';
  return {
    show(viewState, news): void {
      const isRap = passageOf(viewState)?.contacts.some(({ kind }) => kind === 'rap');
      const hurt = news.find((event) => event.type === 'clashed')?.hurt;
      if (!hurt || isRap || stage.isCalm()) return;
      struck = hurt;
      moment.play();
    },
    pose(): void {
      const { at, slant, size } = MARKS[struck];
      slash
        .move(at)
        .turn([-0.35, 0, slant])
        .scale(moment.isPlaying() ? size * (0.55 + 0.45 * moment.span(0, 160, easeOut)) : 0)
        .glow(1 - moment.span(140, LASTS_MS, linear));
    },
  };
}
