import type { Direction, Reach } from '../../../../../cast/direction.ts';
import type { ViewState } from '../../../../../play/view-state.ts';
import type { Triple } from '../../../../../stage/light-rig.ts';
import { createMoment } from '../../../../../stage/staging/moment.ts';
import { along } from '../../../../../stage/staging/points.ts';
import type { StagingKit } from '../../../../../ui/staging.ts';
import { BEATS, entranceOf } from '../../../beats.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import type { RogueEvent } from '../../../rules/types.ts';
import type { FightView } from '../../../rules/view-types.ts';
import { sinceCommitting } from '../../log.ts';
import { DEAL } from './cards.ts';
import { DECK } from './dealt-card.ts';
import { bossSceneOf, type FightPart, IMPACT_MS, stepOf } from './part.ts';

const OVER_THE_DECK: Triple = [DECK.at.x, DECK.at.y + 0.07, DECK.at.z - 0.08];
const END_OF_A_FLICK: Triple = [0.4, 0.22, -0.3];
const BOARD: Triple = [0.3, 0.1, 0.2];
/** How far the hand goes to turn each card. */
const TURNING: Readonly<Record<string, Reach>> = {
  acted: { at: [0.36, 0.2, -0.25], grip: 'pinch', ms: 240 },
  turn: { at: [0.62, 0.22, -0.25], grip: 'pinch', ms: 420 },
  river: { at: [0.2, 0.24, -0.62], grip: 'pinch', ms: 520 },
  showdown: { at: [0.42, 0.16, -0.58], grip: 'open', palm: 'up', ms: 260 },
};
/** A fallen enemy's hand would otherwise come to rest through its upright cards. */
const CLEAR_OF_THE_CARDS: Reach = { at: [0.58, 0.06, -0.66], ms: 400 };
const BETS = { strike: 'bet', guard: 'nod', dodge: 'shake' } as const;

/** How the enemy holds itself, from what both sides can see. */
function bearingOf(fight: FightView, viewState: ViewState<Rogue>): Pick<Direction, 'stance' | 'mood'> {
  const { enemyHp, end, rank, onCredit, showdown, committed, intent, odds, liveOdds } = fight;
  // A boss stays up until its own scene, and an enemy on credit has hands to play.
  const hasFallen = rank !== 'boss' || sinceCommitting(viewState.events).some(({ type }) => type === 'broken');
  if (enemyHp === 0 && (end || (!onCredit && hasFallen))) return { stance: 'beaten', mood: undefined };
  if (enemyHp === 0) return { stance: 'braced', mood: onCredit ? 'worried' : 'shocked' };
  if (bossSceneOf(viewState) === 'secondPhase') return { stance: 'acting', mood: 'angry' };
  if (end === 'fell' || showdown?.winner === 'opponent') return { stance: 'triumphant', mood: undefined };
  if (showdown?.winner === 'player') return { stance: 'braced', mood: fight.tally.length > 6 ? 'shocked' : 'worried' };
  if (committed) return { stance: 'watching', mood: liveOdds < odds ? 'pleased' : undefined };
  if (viewState.tags.includes('dealing')) return { stance: 'acting', mood: undefined };
  return { stance: ({ strike: 'thinking', guard: 'watching', dodge: 'braced' } as const)[intent], mood: undefined };
}

/** The enemy deals, bets, shows its tell, turns the cards and takes what comes. */
export function createEnemy({ figure, stage, after }: StagingKit<Rogue>): FightPart {
  const dealing = createMoment(stage.tweens, BEATS.deal);
  let hand: number | undefined;
  let isDealing = false;

  /** One flick of the wrist for every three cards. */
  function dealingHand(): Triple {
    const thrown = Math.min(DEAL.cards, Math.max(0, dealing.elapsed() - DEAL.sweep) / DEAL.stagger);
    return along(OVER_THE_DECK, END_OF_A_FLICK, Math.abs(Math.sin((thrown * Math.PI) / 3)));
  }
  const flicking: Reach = { at: dealingHand, grip: 'pinch', ms: DEAL.sweep };

  function deal(fight: FightView): void {
    const wait = entranceOf(fight.rank, fight.hand);
    dealing.play(wait);
    after(Math.max(0, wait - 120), () => isDealing && figure.direct({ right: flicking }));
    if (!fight.onCredit) figure.play(BETS[fight.intent], wait + 250);
  }

  function react(event: RogueEvent, fight: FightView): void {
    if (event.type !== 'hp' || event.amount >= 0) return;
    if (event.side === 'opponent') figure.play('flinch', event.cause === 'pot' ? IMPACT_MS : 0);
    else if (event.cause === 'pot' && fight.enemyHp > 0) figure.play(fight.showdown ? 'gloat' : 'shrug');
  }

  return {
    show(fight, viewState, news): void {
      const { tags } = viewState;
      isDealing = tags.includes('dealing');
      if (isDealing && fight.hand !== hand) deal(fight);
      hand = fight.hand;
      const isShowingDown = fight.intent !== 'dodge' && fight.committed !== 'dodge';
      const turning = isShowingDown ? TURNING[stepOf(fight, viewState) ?? ''] : undefined;
      const bearing = bossSceneOf(viewState) === 'fall' ? undefined : bearingOf(fight, viewState);
      figure.direct({
        ...bearing,
        ...(!isDealing && { right: bearing?.stance === 'beaten' ? CLEAR_OF_THE_CARDS : turning }),
        tell: tags.includes('choosing') ? fight.tell?.gesture : undefined,
        gaze: turning && !fight.showdown ? BOARD : undefined,
        isRoused: fight.phase === 2 && !fight.onCredit,
      });
      for (const event of news) react(event, fight);
    },
    leave(): void {
      [hand, isDealing] = [undefined, false];
      figure.direct({ right: undefined, tell: undefined, gaze: undefined, mood: undefined, isRoused: false });
    },
  };
}
