import { COLOR, SPACE } from '../../../../../ui/theme.ts';
import { type Child, column, picture, type Widget } from '../../../../../ui/widget.ts';
import { FOES } from '../../../content/foes.ts';
import type { RogueEvent } from '../../../rules/types.ts';
import { causeFace } from '../../entries.ts';
import { plate } from '../../pictures.ts';
import type { FightUi } from '../fight-ui.ts';
import { FALL } from './boss.ts';
import { centrepiece, type Spot, swing } from './count.ts';
import { headline, onBand } from './headline.ts';
import { type BossScene, beatOf, bossSceneOf } from './part.ts';

/** A card's width on the smallest phone, and the most that the count is enlarged beside larger cards. */
const SMALLEST_CARD = 44;
const MOST_UNIT = 1.55;
const JUMPING_RELIC = 38;
/** The keys of the panels that make way for a boss. */
const CLEARED_FOR_A_SCENE = ['meter', 'ladder', 'notes', 'plates', 'skills'];

function findWidget(widget: Widget, matches: (widget: Widget) => boolean): Widget | undefined {
  if (matches(widget)) return widget;
  for (const child of widget.children ?? []) {
    const found = findWidget(child, matches);
    if (found) return found;
  }
  return undefined;
}

function changed(widget: Widget, change: (widget: Widget) => Widget): Widget {
  return change(
    widget.children ? { ...widget, children: widget.children.map((child) => changed(child, change)) } : widget,
  );
}

/** The row of cards in a fight's table area, and the width of a card in it. */
export function rowIn(base: Widget, key: string): { top: number; cardWidth: number } {
  const row = findWidget(findWidget(base, ({ isTableArea }) => !!isTableArea) ?? {}, (each) => each.key === key);
  const card = row && findWidget(row, isCard);
  return { top: Number(row?.pin?.top ?? 0), cardWidth: Number(card?.width ?? SMALLEST_CARD) };
}

const isCard = ({ key }: Widget): boolean => !!key?.startsWith('card ');

/** Stacks `pieces` in the middle of the table area, upwards from `bottom`. */
function standing(bottom: number, pieces: readonly Child[]): Widget {
  const pin = { top: 0, left: 0, right: 0 };
  const box = { pin, height: bottom - SPACE.xs, align: 'center', justify: 'end', gap: 2 } as const;
  return column({ key: 'centre', ...box, semantics: { role: 'none' } }, pieces);
}

function titleOf({ fight }: FightUi, scene: BossScene, { width, unit }: Spot): Widget {
  const { name } = FOES[fight.enemy];
  const [words, hue, delay] = {
    entrance: [name, COLOR.red, 500] as const,
    secondPhase: ['Phase 2', COLOR.red, 500] as const,
    fall: [`${name} ${fight.enemy === 'twins' ? 'fall' : 'falls'}`, COLOR.gold, FALL.lands] as const,
  }[scene];
  const art = onBand(headline(words, hue, 38 * unit, true));
  return column({ pin: { bottom: SPACE.s, left: 0, right: 0 }, align: 'center', semantics: { role: 'none' } }, [
    picture(art, width, 70 * unit, { key: scene, motion: { enter: 'pop', delay } }),
  ]);
}

/** The relic that is acting leaps out of its place among the others. */
function withJump(widget: Widget, beat: RogueEvent | undefined, serial: number, isCalm: boolean): Widget {
  const cause = beat?.type === 'grew' ? beat.relic : beat && 'cause' in beat ? beat.cause : undefined;
  const face = cause && widget.key === `relic ${cause}` && causeFace(cause);
  if (!face) return widget;
  const size = Math.max(JUMPING_RELIC, Number(widget.width) * 1.25);
  const inset = (Number(widget.width) - size) / 2;
  const leaping = {
    key: `jump ${serial}`,
    pin: { top: inset, left: inset },
    motion: isCalm ? {} : ({ enter: 'thump' } as const),
  };
  return column(widget, [...(widget.children ?? []), { ...plate(face, face.hue, size), ...leaping }]);
}

/** What the screen depends on besides the view state. */
export interface Dressing {
  readonly isCalm: boolean;
  /** The Odds before the latest card was turned. */
  readonly oddsBefore: number;
  /** A boss's name is up, and the cards are yet to be dealt. */
  readonly isEntering: boolean;
}

/** Takes the flat cards off the fight's screen, and puts the beat's centrepiece on it. */
export function dressFight(base: Widget, rogue: FightUi, { isCalm, oddsBefore, isEntering }: Dressing): Widget {
  const { viewState, shape, plan } = rogue;
  const board = rowIn(base, 'board');
  const width = Math.min(shape.width - 2 * SPACE.s, board.cardWidth * (plan === 'beside' ? 5.5 : 6.8));
  const spot = { width, unit: Math.min(MOST_UNIT, board.cardWidth / SMALLEST_CARD), isCalm };
  const beat = beatOf(viewState);
  const bossScene = bossSceneOf(viewState);
  const scene = bossScene === 'entrance' && !isEntering ? undefined : bossScene;
  const told = beat?.type === 'turned' ? swing(rogue, spot, oddsBefore) : beat && centrepiece(rogue, spot, beat);
  const pieces = (!scene && told) || [];
  const added = [
    scene && titleOf(rogue, scene, spot),
    // A hit is large, and hangs lower so as to leave the face that takes it in view.
    pieces.length > 0 && standing(board.top + (beat?.type === 'hp' ? 26 * spot.unit : 0), pieces),
  ].filter((widget) => !!widget);
  // What would lie under the centrepiece, or no longer line up with the felt, keeps only its place in the mirror.
  const covered = scene ? ['enemy', 'board', 'hole'] : pieces.length > 0 ? ['enemy'] : [];
  if (covered.length > 0) covered.push('banners');

  return changed(base, (widget) => {
    if (isCard(widget)) return { ...widget, art: undefined, motion: undefined };
    if (scene && CLEARED_FOR_A_SCENE.includes(widget.key ?? '')) return { width: widget.width, height: widget.height };
    if (!widget.isTableArea) return withJump(widget, beat, viewState.events.length, isCalm);
    const kept = widget.children?.map((child) =>
      covered.includes(child.key ?? '') ? { ...child, opacity: 0 } : child,
    );
    return column(widget, [...(kept ?? []), ...added]);
  });
}
