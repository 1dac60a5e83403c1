import { section } from '../../../../ui/kit.ts';
import { COLOR, SPACE, TYPE, washOf } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FOES } from '../../content/foes.ts';
import { FOE_IDS, type FoeId } from '../../content/ids.ts';
import { notebookWith } from '../../meta/credit.ts';
import { BLANK_NOTES } from '../../rules/reads.ts';
import type { Notes } from '../../rules/types.ts';
import { entry, type Face, foeFace, statusFace } from '../entries.ts';
import { bar, small } from '../pictures.ts';
import type { RogueUi } from '../rogue-ui.ts';

function tally(after: string, { strong, weak }: Notes['tell']): Widget {
  const seen = strong + weak;
  const words = seen > 0 ? `${strong} strong, ${weak} weak` : 'Not shown down';
  const stretches = [
    { to: strong / seen, hue: COLOR.red },
    { to: 1, hue: COLOR.green, hatched: true },
  ];
  return row({ gap: SPACE.s, align: 'center', semantics: { role: 'img', label: `${after}: ${words}` } }, [
    text(after, small(COLOR.ink, 13), { flex: 3 }),
    { flex: 2, height: 8, art: bar(seen > 0 ? stretches : []) },
    text(words, { ...small(seen > 0 ? COLOR.ink : COLOR.muted), align: 'right' }, { minWidth: 92 }),
  ]);
}

/** What the tell means is left for the player to work out from the counts. */
function notesOn(id: FoeId, face: Face, notes: Notes): Widget {
  return column({ key: id, skin: washOf(COLOR.faint), padding: SPACE.s, gap: SPACE.xs }, [
    entry(face),
    tally('STRIKE', notes.strike),
    tally('GUARD', notes.guard),
    tally(`Tell: ${FOES[id].tell.text}`, notes.tell),
  ]);
}

export function notebookPage({ view, profile }: RogueUi): Child[] {
  const { scene } = view;
  // A run that is over has been added to the profile already.
  const notebook = notebookWith(profile, scene.kind === 'over' ? {} : view.notebook);
  const fight = scene.kind === 'fight' ? scene : undefined;
  const others = FOE_IDS.flatMap((id) => {
    const notes = notebook[id];
    return notes && id !== fight?.enemy ? notesOn(id, foeFace(id), notes) : [];
  });
  const next = fight?.phase === 1 && FOES[fight.enemy].second;
  return [
    fight &&
      section(
        'Across the Table',
        notesOn(
          fight.enemy,
          { ...foeFace(fight.enemy, fight.phase), note: next ? `From half HP: ${next.text}` : undefined },
          notebook[fight.enemy] ?? BLANK_NOTES,
        ),
        ...fight.statuses.opponent.map((status) => entry(statusFace(status), 34)),
      ),
    text(
      'What each enemy has shown down after each bet, and after its tell, in all your runs. “Strong” is a pair or better of its own on the flop. A tell is usually true to one or the other.',
      TYPE.detail,
    ),
    others.length > 0 ? section('Met Before', ...others) : !fight && text('No showdowns yet.', TYPE.body),
  ];
}
