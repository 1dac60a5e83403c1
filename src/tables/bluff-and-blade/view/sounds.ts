import { times } from '../../../play/lists.ts';
import type { Cue, Voice } from '../../../stage/sound.ts';
import { CUES, chime } from '../../../ui/cues.ts';
import { CARDS, type CardId, faceOf } from '../rules/cards.ts';
import type { BluffEvent, Clash } from '../rules/types.ts';

const knock = (hertz: number): Voice => ({
  wave: 'triangle',
  hertz: [hertz, hertz * 0.6],
  seconds: 0.16,
  gain: 0.7,
  delay: 0.12,
});
const later = (cue: Cue, seconds: number): Cue =>
  cue.map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + seconds }));

const UNSHEATHE: Cue = [
  { wave: 'noise', hertz: [1800, 11_000], seconds: 0.32, gain: 0.35, delay: 0.08 },
  { wave: 'sine', hertz: [2350, 2640], seconds: 0.6, gain: 0.12, delay: 0.18 },
];
const SWISH: Voice = { wave: 'noise', hertz: [700, 6500], seconds: 0.14, gain: 0.6 };
const PEER: Cue = [660, 663, 990].map((note) => ({
  wave: 'sine',
  hertz: [note, note * 1.5],
  seconds: 1.1,
  gain: 0.18,
}));
/** Paper giving way a fibre at a time, then a sour chord. */
const TEAR: Cue = [
  ...times(
    9,
    (fibre): Voice => ({
      wave: 'noise',
      hertz: [3000 + fibre * 700, 1500],
      seconds: 0.07,
      gain: 0.9,
      delay: fibre * 0.03,
    }),
  ),
  ...chime([233, 330, 466], 0.02, 0.28),
];

/** By the card's face, so that a bluff has no sound of its own. */
const FACE_SOUNDS: Partial<Record<CardId, Cue>> = {
  attack: UNSHEATHE,
  defend: [knock(190), ...chime([294], 0, 0.12)],
  'weak-defend': [knock(320)],
  'insight-card': chime([1047, 1568], 0.07),
};

function blow({ reflected, block, damage }: Clash): Cue {
  if (reflected) return [...chime([1568, 2093, 2637], 0.05), ...later([SWISH, ...CUES.thud], 0.25)];
  return [...(block > 0 ? CUES.clang : []), ...(damage > 0 ? CUES.thud : [])];
}

export function cueFor(event: BluffEvent): Cue | undefined {
  switch (event.type) {
    case 'turnBegan':
      // The sound of candles being lit.
      return event.attacker === 'player'
        ? [{ wave: 'noise', hertz: [300, 1400], seconds: 0.35, gain: 0.4 }]
        : undefined;
    case 'played':
      return [...CUES.card, ...(FACE_SOUNDS[faceOf(event.card)] ?? [])];
    case 'skipped':
      return [knock(140)];
    case 'challenged':
      return PEER;
    case 'revealed':
      return CARDS[event.card].bluff ? TEAR : chime([523, 784], 0.04);
    case 'clashed':
      return [SWISH, ...later(blow(event), 0.12)];
    case 'ended':
      // The last blow has had its own pause, so the tune need not wait for it.
      return event.result === 'draw'
        ? chime([392, 392], 0.25)
        : later(event.result === 'player' ? CUES.victory : CUES.defeat, -1);
  }
}
