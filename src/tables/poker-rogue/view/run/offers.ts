import { button, centred, keyCap, pill } from '../../../../ui/kit.ts';
import { COLOR, glassOf, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, type Control, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { CONTINUE } from '../../rules/rules.ts';
import type { OfferView } from '../../rules/view-types.ts';
import { entry, type Face, offerFace, skillFace, spoken } from '../entries.ts';
import { plate, small } from '../pictures.ts';
import { moveControl, type RogueUi } from '../rogue-ui.ts';
import { gold } from './layout.ts';

const DEAL_STAGGER_MS = 70;

export function pictureSize({ roomy, shape }: RogueUi): number {
  return roomy ? 58 : shape.tight || shape.form === 'flat' ? 34 : 48;
}

/** One offer's panel. It is animated in with the others, and its number is its hotkey. */
export function choicePane(
  { shape, roomy }: RogueUi,
  index: number,
  hue: string,
  control: Control,
  content: Widget,
): Widget {
  const hotkey = `${index + 1}`;
  return row(
    {
      key: `${index} ${control.label.split('.')[0]}`,
      control: { ...control, hotkey },
      skin: glassOf(hue, control.disabled ? 0 : 0.35),
      minHeight: shape.touch,
      padding: roomy ? [SPACE.s, SPACE.m] : [shape.tight || shape.form === 'flat' ? 3 : SPACE.s, SPACE.s],
      gap: SPACE.s,
      align: 'center',
      motion: { enter: 'deal', delay: index * DEAL_STAGGER_MS },
    },
    [
      { ...content, flex: 1, opacity: control.disabled ? 0.6 : 1 },
      roomy && shape.showsKeys && keyCap(hotkey, COLOR.muted, { pin: { left: 5, top: 5 }, skin: glassOf(hue, 0.2) }),
    ],
  );
}

function upright(face: Face): Widget {
  return column({ gap: SPACE.s, align: 'center', alignSelf: 'start', padding: SPACE.xs }, [
    plate(face, face.hue, 132, 104),
    text(face.name, centred({ ...TYPE.heading, size: 19 })),
    pill(face.tag, face.hue),
    text(face.text, centred(small(COLOR.muted, 14.5))),
  ]);
}

/** A fifth skill first asks which one it replaces. */
export function offerPane(
  rogue: RogueUi,
  { offer, price, sold, refusal, moves }: OfferView,
  index: number,
  isUpright = false,
): Widget {
  const face = offerFace(offer);
  const owned = offer.kind === 'upgrade' && skillFace({ id: offer.id, upgraded: false });
  const control: Control = {
    ...(moves.length > 1
      ? { onPress: () => rogue.ui.select({ offer: `${index}` }) }
      : moveControl(rogue, moves[0], refusal)),
    label: `${spoken(face)}${sold ? ' Sold.' : price > 0 ? ` ${price} gold.` : ''}`,
    tooltip: owned ? entry({ ...owned, tag: 'Now' }) : entry(face),
  };
  const tag = sold ? text('Sold', small()) : price > 0 ? gold(price, rogue.roomy ? 16 : 13) : undefined;
  return choicePane(rogue, index, face.hue, control, isUpright ? upright(face) : entry(face, pictureSize(rogue), tag));
}

export function goOnButton(rogue: RogueUi, label: string, isOnlyWay: boolean): Widget {
  return button(rogue.shape, {
    ...moveControl(rogue, CONTINUE),
    label,
    hotkey: 'C',
    tone: isOnlyWay ? 'primary' : 'plain',
  });
}

/** The new skill, and the skills that it could replace. */
export function replacing(rogue: RogueUi, offers: readonly OfferView[]): { face: Face; answers: Child[] } | undefined {
  const { ui, view, shape } = rogue;
  const wanted = offers[Number(ui.selection.offer)];
  if (wanted?.offer.kind !== 'skill') return undefined;
  const answers = view.skills.map((skill, index) => {
    const face = skillFace(skill);
    const move = wanted.moves.find(({ replace }) => replace === skill.id);
    const control = { ...moveControl(rogue, move), label: `${spoken(face)} Give it up.` };
    return choicePane(rogue, index, face.hue, control, entry(face, pictureSize(rogue)));
  });
  return {
    face: offerFace(wanted.offer),
    answers: [...answers, button(shape, { label: 'Back', hotkey: 'C', onPress: () => ui.select({}) })],
  };
}
