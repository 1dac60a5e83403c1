import { times } from '../../../play/lists.ts';
import type { Cue, Voice } from '../../../stage/sound.ts';
import { CUES, chime } from '../../../ui/cues.ts';
import type { CardId, ChamberEvent } from '../rules/types.ts';

const tick = (delay: number, gain = 0.2): Voice => ({
  wave: 'square',
  hertz: [2100, 700],
  seconds: 0.025,
  gain,
  delay,
});
const beat = (delay: number, gain: number): Voice => ({ wave: 'sine', hertz: [85, 48], seconds: 0.18, gain, delay });
/** A ratchet that slows as it goes. */
const spin = (delay: number): Cue => times(13, (tooth) => tick(delay + (tooth / 12) ** 1.9, 0.12));

const BANG: Cue = [{ wave: 'noise', hertz: [7000, 120], seconds: 0.55, gain: 1.4 }, ...CUES.thud];

/** Read Tell sounds the same whatever it finds. */
const CARD_SOUNDS: Record<CardId, Cue> = {
  'read-tell': chime([880, 1319], 0.08),
  'steel-nerve': chime([294, 440], 0.05),
  'wild-spin': spin(0),
  'stack-odds': [tick(0.1), tick(0.22)],
  'blood-wager': chime([147, 156], 0),
  'cold-read': chime([1175, 880], 0.08),
};

export function cueFor(event: ChamberEvent): Cue | undefined {
  switch (event.type) {
    case 'dealt':
      return undefined;
    case 'played':
      return [...CUES.card, ...CARD_SOUNDS[event.card]];
    case 'aimed':
      return [beat(0, 1), beat(0.2, 0.7)];
    case 'fired':
      return [
        ...(event.live ? BANG : [tick(0, 0.5), tick(0.04)]),
        ...(event.effect === 'blocked' ? CUES.clang : []),
        ...(event.effect === 'hit' && !event.live ? CUES.thud : []),
      ];
    case 'reloaded':
      return spin(0.7);
    case 'ended':
      return event.winner === 'player' ? CUES.victory : CUES.defeat;
  }
}
