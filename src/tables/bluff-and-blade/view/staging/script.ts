import { otherSide, type Side } from '../../../../play/rules.ts';
import type { ViewState } from '../../../../play/view-state.ts';
import { BEATS, swingMs } from '../../machine.ts';
import { CARDS, faceOf } from '../../rules/cards.ts';
import type { Bluff, BluffView } from '../../rules/types.ts';
import { laidCardOf } from '../laid-cards.ts';
import { turningPointOf } from '../turning-point.ts';
import { hasBluffWorked, sideUnderInsight } from '../words.ts';
import { type Contact, EXCHANGES, type Exchange, exchangeFor, type Passage, type Role } from './exchanges.ts';
import type { Step } from './hand-path.ts';
import type { OffHandPose, SwordPose } from './poses.ts';

// What each side's hands do in a view state, as plain data.

/** A card is carried in face down, turned over in the air, and put down. */
export const LAYING = { carried: 230, down: 440 };
/** At the end, the deciding turn is seen as it looked for this long, before its bluffs are shown up. */
export const LAST_UNMASKING_MS = 700;

interface Moves<Pose> {
  /** Taken once, as the state begins. */
  readonly steps: readonly Step<Pose>[];
  readonly end: Pose;
}

export interface FencerScript {
  readonly sword: Moves<SwordPose>;
  readonly offHand: Moves<OffHandPose>;
  /** `disguised` is the player's own bluff, which only they can see for what it is. */
  readonly blade: 'steel' | 'disguised' | 'wood';
  /** How long the blade keeps its last look, if this one is new. */
  readonly changesAfter: number;
  readonly held?: 'buckler' | 'glass';
  /** When the wooden sword breaks, and when the glass does, from the start of the state. Below 0, it already has. */
  readonly snapsAt?: number;
  readonly shattersAt?: number;
}

const roleOf = ({ attacker }: Pick<BluffView, 'attacker'>, side: Side): Role =>
  side === attacker ? 'attacker' : 'defender';

/** The part of an exchange that is being fought. */
export function passageOf({ tags, view }: ViewState<Bluff>): Passage | undefined {
  if (!tags.includes('swinging') && !tags.includes('clashing')) return undefined;
  return EXCHANGES[exchangeFor(view)][tags.includes('swinging') ? 'swing' : 'after'];
}

function momentOf(viewState: ViewState<Bluff>, matches: (contact: Contact) => boolean): number | undefined {
  const { view } = viewState;
  const passage = passageOf(viewState);
  const turn = passage ? view : turningPointOf(view)?.turn;
  if (!turn) return undefined;
  const { swing }: Exchange = EXCHANGES[exchangeFor({ ...turn, rules: view.rules })];
  return passage?.contacts.find(matches)?.ms ?? (swing.contacts.some(matches) ? -1 : undefined);
}

/** The last step of a swing takes up whatever time the chart adds, which is how a last blow falls in slow motion. */
function fitted<Pose>(steps: readonly Step<Pose>[], view: BluffView): Step<Pose>[] {
  return steps.map(([ms, pose, manner]) => [ms === BEATS.swing ? swingMs(view) : ms, pose, manner]);
}

function swordStance(viewState: ViewState<Bluff>, side: Side): SwordPose {
  const { result, sides, attacker } = viewState.view;
  const { card, health } = sides[side];
  if (result) return result === 'draw' ? 'high' : result === side ? 'aloft' : 'dropped';
  if (viewState.tags.includes('clashing')) return health === 0 ? 'dropped' : 'rest';
  if (sideUnderInsight(viewState) === side) return 'upright';
  if (!card) return 'rest';
  return side === attacker ? 'threat' : faceOf(card) === 'defend' ? 'guard' : 'rest';
}

function swordMoves(viewState: ViewState<Bluff>, side: Side): Moves<SwordPose> {
  const { tags, view, events } = viewState;
  const end = swordStance(viewState, side);
  const steps = passageOf(viewState)?.[roleOf(view, side)];
  if (steps && tags.includes('swinging')) return { steps: fitted(steps, view), end: steps.at(-1)?.[1] ?? end };
  if (steps && end === 'dropped')
    return {
      steps: [
        [240, 'thrown', 'rebound'],
        [760, 'dropped', 'cut'],
      ],
      end,
    };
  // A bluff that has worked is worth a flourish.
  if (steps && side === 'player' && hasBluffWorked(viewState))
    return { steps: [...steps.slice(0, 1), [950, 'aloft', 'twirl']], end };
  if (steps) return { steps, end };
  if (view.result === side) return { steps: [[800, end, 'twirl']], end };
  const event = tags.includes('showingMove') ? events.at(-1) : undefined;
  if (event?.type === 'skipped' && event.side === side && event.step === 'attack')
    return { steps: [[220, 'lowered']], end };
  if (event?.type === 'played' && event.side === side && end === 'threat')
    return {
      steps: [
        [240, 'windUp'],
        [480, end, 'rebound'],
      ],
      end,
    };
  return { steps: [], end };
}

const isPeering = (viewState: ViewState<Bluff>, side: Side): boolean => sideUnderInsight(viewState) === otherSide(side);

function heldBy(viewState: ViewState<Bluff>, side: Side): FencerScript['held'] {
  const { view } = viewState;
  if (view.result) {
    const feat = view.result === side ? turningPointOf(view)?.feat : undefined;
    return feat === 'attack-reflected' || feat === 'attack-called' || feat === 'defence-called' ? 'glass' : undefined;
  }
  const { card } = view.sides[side];
  if (card === 'insight-card' || isPeering(viewState, side)) return 'glass';
  return card === 'weak-defend' ? 'buckler' : undefined;
}

function offHandMoves(viewState: ViewState<Bluff>, side: Side): Moves<OffHandPose> {
  const { tags, view, events } = viewState;
  const steps = (side !== view.attacker && passageOf(viewState)?.shield) || [];
  if (tags.includes('swinging')) return { steps: fitted(steps, view), end: steps.at(-1)?.[1] ?? 'away' };
  if (tags.includes('clashing')) return { steps, end: 'away' };
  const end =
    tags.includes('peering') && isPeering(viewState, side) ? 'peering' : heldBy(viewState, side) ? 'raised' : 'away';
  const event = tags.includes('showingMove') ? events.at(-1) : undefined;
  const isLaying = event?.type === 'played' && event.side === side;
  return {
    steps: isLaying
      ? [
          [LAYING.carried, 'overCard', 'rebound'],
          [LAYING.down, 'onCard'],
        ]
      : [],
    end,
  };
}

export function scriptFor(viewState: ViewState<Bluff>, side: Side): FencerScript {
  const laid = laidCardOf(viewState.view, side);
  const role = roleOf(turningPointOf(viewState.view)?.turn ?? viewState.view, side);
  return {
    sword: swordMoves(viewState, side),
    offHand: offHandMoves(viewState, side),
    blade: laid?.isExposed ? 'wood' : laid && CARDS[laid.card].bluff ? 'disguised' : 'steel',
    changesAfter: viewState.view.result === side && laid?.isExposed ? LAST_UNMASKING_MS : 0,
    held: heldBy(viewState, side),
    snapsAt: momentOf(viewState, ({ breaks }) => !!breaks?.includes(role)),
    shattersAt: momentOf(viewState, ({ kind, on }) => kind === 'glass-breaks' && on === role),
  };
}
