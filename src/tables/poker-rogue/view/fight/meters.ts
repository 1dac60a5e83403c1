import { centred } from '../../../../ui/kit.ts';
import { COLOR, SKIN, SPACE, TYPE } from '../../../../ui/theme.ts';
import { type Child, column, row, text, type Widget } from '../../../../ui/widget.ts';
import { FIGHT, RESOURCES } from '../../content/numbers.ts';
import { nameOf, signed } from '../../rules/describe.ts';
import type { FightView } from '../../rules/view-types.ts';
import { causeFace } from '../entries.ts';
import { bar, icon, pips, small } from '../pictures.ts';
import type { FightUi } from './fight-ui.ts';
import { RAKE_WARNING } from './lessons.ts';

const MOST_MODIFIER_ICONS = 3;

export function handCounter({ roomy, fight, knows }: FightUi, props: Widget): Widget {
  const { hand, tempo, enemyHp, end } = fight;
  const color = hand >= RAKE_WARNING && enemyHp > 0 && !end ? COLOR.red : COLOR.gold;
  const panel = {
    key: 'counter',
    skin: SKIN.glass,
    padding: [0, SPACE.s],
    align: 'center',
    justify: 'center',
  } as const;
  return column({ ...panel, ...props }, [
    text(
      `Hand ${hand}/${FIGHT.maxHands}`,
      { ...TYPE.label, size: roomy ? 17 : 13, color },
      { semantics: { role: 'title' } },
    ),
    knows('tempo') &&
      row({ gap: 3, align: 'center', semantics: { role: 'img', label: `Tempo ${tempo}` } }, [
        text('Tempo', small(COLOR.muted, roomy ? 13.5 : 12)),
        pips(tempo, RESOURCES.tempo.cap, COLOR.gold, roomy ? 12 : 9),
      ]),
  ]);
}

/** The Odds as they stand: they move with the turn and the river, and the showdown settles them. */
function oddsNow({ showdown, liveOdds }: FightView): number {
  return showdown ? { player: 100, tie: 50, opponent: 0 }[showdown.winner] : liveOdds;
}

/** The Odds are solid, and what is added to them or taken off is hatched, with the icons of what did it. */
function edgeLine({ roomy, fight, knows }: FightUi): Widget {
  const { odds, modifiers } = fight;
  const edge = knows('edge') ? fight.edge : odds;
  const size = roomy ? 19 : 14;
  const hue = edge < odds ? COLOR.red : edge > odds ? COLOR.green : COLOR.gold;
  const stretches = [
    { to: Math.min(odds, edge) / 100, hue: COLOR.gold },
    { to: Math.max(odds, edge) / 100, hue, hatched: true },
  ];
  const sources = modifiers.map(({ cause, amount }) => `, ${nameOf(cause)} ${signed(amount)}`).join('');
  const faces = modifiers.flatMap(({ cause }) => causeFace(cause) ?? []).slice(0, MOST_MODIFIER_ICONS);
  const label = `Odds ${odds}% against any hand${knows('edge') ? `. Edge ${edge}${sources}` : ''}`;
  return row({ gap: roomy ? SPACE.s : SPACE.xs, align: 'center', semantics: { role: 'img', label } }, [
    text(`Odds ${odds}%`, { ...TYPE.label, size }),
    text('vs any hand', small(COLOR.muted, roomy ? 13.5 : 12)),
    { flex: 1, height: roomy ? 12 : 8, art: bar(stretches) },
    ...(knows('edge') ? faces.map((face) => icon(face, face.hue, size)) : []),
    knows('edge') && text(`Edge ${edge}`, { ...TYPE.label, size, color: hue }),
  ]);
}

/** The Odds alone and large, with how far they have swung since the player committed. */
function oddsGauge({ roomy, fight }: FightUi): Child[] {
  const { odds, showdown } = fight;
  const now = oddsNow(fight);
  const hue = now < odds ? COLOR.red : now > odds ? COLOR.green : COLOR.gold;
  const stretches = [
    { to: Math.min(odds, now) / 100, hue: COLOR.gold },
    { to: Math.max(odds, now) / 100, hue, hatched: now < odds },
  ];
  const outcome = showdown && { player: 'Won', tie: 'Tied', opponent: 'Lost' }[showdown.winner];
  const note = outcome ? `at Odds of ${odds}%` : now === odds ? 'against any hand' : `against any hand, from ${odds}%`;
  return [
    row({ gap: SPACE.s, align: 'center', justify: 'center' }, [
      text(outcome ?? `Odds ${now}%`, { ...TYPE.heading, size: roomy ? 22 : 19, color: hue }),
      text(note, centred(small(COLOR.muted, roomy ? 14 : 12))),
    ]),
    { key: 'gauge', height: roomy ? 12 : 10, art: bar(stretches) },
  ];
}

/** The Edge over `ladder` while the player chooses, and the Odds by themselves before Edge is known and after the commit. */
export function meterPanel(rogue: FightUi, ladder: Child, props: Widget): Widget {
  const isPlain = rogue.fight.committed || !(ladder || rogue.knows('edge'));
  const panel = { key: 'meter', skin: SKIN.glass, justify: 'center', ...props } as const;
  if (isPlain) return column({ ...panel, padding: [0, SPACE.m], gap: 2 }, oddsGauge(rogue));
  return column(panel, [column({ padding: [0, rogue.roomy ? SPACE.l : SPACE.m] }, [edgeLine(rogue)]), ladder]);
}
