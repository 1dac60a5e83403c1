import { COLOR, SKIN, SPACE } from '../../../ui/theme.ts';
import { column, row, text, type Widget } from '../../../ui/widget.ts';
import { nameOf } from '../rules/describe.ts';
import { CARD_BACK } from './card-art.ts';
import { cardPicture } from './deck-cards.ts';
import { counted, entry, relicFace } from './entries.ts';
import { EMBLEMS, icon, small } from './pictures.ts';
import { pageOpener, type RogueUi } from './rogue-ui.ts';

const MOST_IN_A_TOOLTIP = 4;

/** Opens the build. It shows the newest relics, as many as a bar of this width can spare room for. */
export function buildButton(rogue: RogueUi, barWidth: number): Widget {
  const { view, shape, roomy } = rogue;
  const { relics } = view;
  const size = roomy ? 30 : 22;
  const room = Math.floor((barWidth - 290) / (size + 3) / (roomy ? 1.5 : 1));
  const newest = room > 0 ? relics.slice(-room).map(relicFace) : [];
  const tooltip =
    relics.length > 0 && relics.length <= MOST_IN_A_TOOLTIP
      ? column(
          { gap: SPACE.s },
          relics.map((id) => entry(relicFace(id), 32)),
        )
      : text(relics.map(nameOf).join(', ') || 'Your relics, skills, deck, ranks and notes.', small(COLOR.ink, 13.5));
  const control = {
    label: `Build: ${counted(relics.length, 'relic')}`,
    hotkey: 'B',
    tooltip,
    onPress: pageOpener(rogue, 'build'),
  };
  const box = { minWidth: shape.touch, minHeight: shape.touch, padding: [0, SPACE.s], gap: 3 } as const;
  return row({ key: 'relics', control, skin: SKIN.plain, align: 'center', justify: 'center', ...box }, [
    ...newest.map((face) => icon(face, face.hue, size)),
    column({ align: 'center' }, [
      newest.length === 0 && icon(EMBLEMS.build, COLOR.gold, 18),
      newest.length === 0 && text('Build', small(COLOR.ink)),
    ]),
    newest.length > 0 && relics.length > room && text(`+${relics.length - room}`, small(COLOR.ink)),
  ]);
}

export function deckButton(rogue: RogueUi): Widget {
  const { view, shape, roomy } = rogue;
  const control = { label: `${view.deck.length} cards: your deck`, hotkey: 'D', onPress: pageOpener(rogue, 'deck') };
  const box = {
    minWidth: shape.touch,
    minHeight: shape.touch,
    padding: [0, roomy ? SPACE.m : SPACE.xs],
    gap: 3,
  } as const;
  return row({ key: 'deck', control, skin: SKIN.plain, align: 'center', justify: 'center', ...box }, [
    cardPicture(CARD_BACK, roomy ? 22 : 17),
    text(`${view.deck.length}`, small(COLOR.ink, roomy ? 15 : 12)),
  ]);
}
