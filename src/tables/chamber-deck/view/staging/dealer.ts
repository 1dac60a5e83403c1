import type { Direction, Gesture, Mood, Reach } from '../../../../cast/direction.ts';
import { lastEvent, type ViewState } from '../../../../play/view-state.ts';
import type { Triple } from '../../../../stage/light-rig.ts';
import { plus } from '../../../../stage/staging/points.ts';
import type { Staging, StagingKit } from '../../../../ui/staging.ts';
import { outcomeOf } from '../../beats.ts';
import { cardOnShow } from '../../rules/turn.ts';
import type { CardId, Chamber, ChamberView, EventOf } from '../../rules/types.ts';
import { DRUM, STATIONS } from '../places.ts';
import { type Aim, heldAim, newsOf } from './aim.ts';
import { LAYING_MS } from './cards.ts';
import type { Cradle } from './cradle.ts';
import { BLACK } from './shot.ts';
import { STRIKE_MS } from './wager.ts';

const AT_EASE = { mood: undefined, gaze: undefined, tell: undefined, left: undefined, right: undefined };
const OVER_DRUM: Triple = [0, DRUM.top, 0];

/** The score alone decides it, and both sides know that. */
function moodIn({ sides: { player, opponent } }: ChamberView): Mood {
  if (opponent.health === 1) return 'worried';
  if (opponent.health === player.health) return 'calm';
  return opponent.health > player.health ? 'pleased' : 'angry';
}

/** How the dealer takes a shot: a gesture, how long after the shot it comes, and the mood. */
function reactionTo(shot: EventOf<'fired'>): readonly [Gesture, number, Mood] {
  const outcome = outcomeOf(shot);
  const delay = { click: 120, blocked: 300, wager: STRIKE_MS, bang: BLACK.until }[outcome];
  if (shot.target === 'player') {
    if (shot.effect === 'hit') return ['gloat', delay + 300, 'pleased'];
    if (outcome === 'blocked') return ['slam', delay + 200, 'angry'];
    return [shot.side === 'player' ? 'nod' : 'shrug', delay + 200, 'calm'];
  }
  if (shot.effect === 'hit') return ['flinch', delay, 'shocked'];
  return [outcome === 'blocked' ? 'gloat' : 'sigh', delay, 'pleased'];
}

/** What the dealer looks at and handles, and how it takes what happens. */
export function createDealer({ figure, after }: StagingKit<Chamber>, cradle: Cradle): Staging<Chamber> {
  const onRim =
    (x: number, z: number, y = 0.11): (() => Triple) =>
    () =>
      cradle.pointAt([x, y, z]);
  const grips: Readonly<Record<'left' | 'right', Reach>> = {
    left: { at: onRim(-DRUM.radius - 0.03, 0, 0.04), grip: 'open', palm: 'in', ms: 420 },
    right: { at: onRim(DRUM.radius + 0.03, 0, 0.04), grip: 'open', palm: 'in', ms: 420 },
  };
  const farRim = onRim(-0.2, -DRUM.radius - 0.02, DRUM.top + 0.02);
  const { ring, wager, card } = STATIONS.opponent;
  /** What the left hand does once the right has laid the card. */
  const WORKINGS: Readonly<Record<CardId, Reach>> = {
    'read-tell': { at: farRim, grip: 'pinch', ms: 250 },
    'steel-nerve': { at: plus(ring, [-0.28, 0.3, 0]), grip: 'flat', palm: 'out', towards: [0, 1, 0.2] },
    'wild-spin': { at: farRim, grip: 'flat', ms: 140 },
    'stack-odds': { at: farRim, grip: 'point', ms: 250 },
    'blood-wager': { at: plus(wager, [0, 0.1, -0.06]), grip: 'pinch', ms: 220 },
    'cold-read': { at: [-0.22, 0.32, -0.4], grip: 'open', palm: 'up' },
  };
  let shownCount = 0;

  function whileAiming({ side, target, bore }: Aim, { sides }: ChamberView): Direction {
    const isDealers = side === 'opponent';
    if (target === 'player')
      return isDealers ? { ...grips, stance: 'watching', mood: 'pleased' } : { stance: 'thinking', tell: 'steeple' };
    const isSafe = sides.opponent.guard;
    return {
      gaze: bore,
      mood: isSafe ? 'calm' : 'worried',
      tell: !isSafe && sides.opponent.health === 1 ? 'shiver' : undefined,
      right: isDealers ? grips.right : undefined,
    };
  }

  function ordersFor(viewState: ViewState<Chamber>): Direction {
    const { view, tags } = viewState;
    const [aim, shot] = [heldAim(viewState), tags.includes('fired') && lastEvent(viewState, 'fired')];
    if (aim) return whileAiming(aim, view);
    if (view.winner) return {};
    if (shot) return { mood: reactionTo(shot)[2], stance: 'watching' };
    const mood = moodIn(view);
    if (!tags.includes('opponentsTurn')) return { mood };
    const shown = cardOnShow(view);
    if (!shown) return { mood, gaze: OVER_DRUM };
    const right = { at: plus(card, [0.02, 0.07, -0.16]), grip: 'flat', ms: LAYING_MS } as const;
    return { mood, right, left: WORKINGS[shown], gaze: shown === 'cold-read' ? undefined : OVER_DRUM };
  }

  return {
    show(viewState, news): void {
      const [shot, played] = [newsOf(news, 'fired'), newsOf(news, 'played')];
      const mine = ++shownCount;
      const soon = (ms: number, orders: Direction): void =>
        after(ms, () => mine === shownCount && figure.direct(orders));
      const isRoused = viewState.setup.opponent === 'proprietor' && viewState.view.rules === 'three-live';
      // A friend's mask shows no nerves that the friend may not have.
      figure.direct({ ...AT_EASE, ...ordersFor(viewState), ...(viewState.mask && { tell: undefined }), isRoused });
      if (shot) {
        const [gesture, delay] = reactionTo(shot);
        figure.play(gesture, delay);
        if (viewState.view.winner !== 'player') return;
        // It is thrown back first, and falls once the light has returned.
        figure.direct({ stance: 'braced', mood: 'shocked' });
        soon(BLACK.until + 500, { stance: 'beaten', mood: undefined });
      }
      if (played?.side === 'player') {
        figure.direct({ gaze: STATIONS.player.card, ...(played.stole && { mood: 'shocked' }) });
        if (played.stole === false) figure.play('shake', 200);
        soon(800, { gaze: undefined, mood: moodIn(viewState.view) });
      }
    },
    dispose: () => figure.direct({ ...AT_EASE, isRoused: false }),
  };
}
