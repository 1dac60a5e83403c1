import type { ViewState } from '../../../../../play/view-state.ts';
import type { Triple } from '../../../../../stage/light-rig.ts';
import { isFelling } from '../../../beats.ts';
import type { Rogue } from '../../../rules/game-types.ts';
import type { RogueEvent } from '../../../rules/types.ts';
import type { FightView } from '../../../rules/view-types.ts';

/** One strand of a fight's staging. It is shown nothing but fights. */
export interface FightPart {
  show(fight: FightView, viewState: ViewState<Rogue>, news: readonly RogueEvent[]): void;
  pose?(): void;
  /** The fight is no longer on screen. */
  leave?(): void;
  dispose?(): void;
}

/** Where blows land, and how long after its event the Pot gets there. */
export const CHESTS = { opponent: [0, 0.34, -1], player: [0, 0.5, 1.5] } as const satisfies Record<string, Triple>;
export const IMPACT_MS = 110;

/** The event that the chart is pausing on. */
export function beatOf({ tags, events }: ViewState<Rogue>): RogueEvent | undefined {
  return tags.includes('resolving') && !tags.includes('settled') ? events.at(-1) : undefined;
}

/** The same by its type, with the turn told from the river. */
export function stepOf(fight: FightView, viewState: ViewState<Rogue>): string | undefined {
  const type = beatOf(viewState)?.type;
  if (type !== 'turned') return type;
  return fight.board.length < 5 ? 'turn' : 'river';
}

/** Whether this is the counted damage arriving: as a blow, or on credit as gold. */
export function isLanding(event: RogueEvent): boolean {
  return (event.type === 'hp' && event.cause === 'pot') || (event.type === 'changed' && event.cause === 'credit');
}

export type BossScene = 'entrance' | 'secondPhase' | 'fall';

export function bossSceneOf(viewState: ViewState<Rogue>): BossScene | undefined {
  const { scene } = viewState.view;
  if (scene.kind !== 'fight' || scene.rank !== 'boss') return undefined;
  if (scene.hand === 1 && viewState.tags.includes('dealing')) return 'entrance';
  const beat = beatOf(viewState);
  if (beat?.type === 'secondPhase') return 'secondPhase';
  return isFelling(beat, scene.onCredit) ? 'fall' : undefined;
}

/** Whether the camera is on the boss, with the hand over. */
export function isCloseUp(viewState: ViewState<Rogue>): boolean {
  return ['secondPhase', 'fall'].includes(bossSceneOf(viewState) ?? '');
}
