import { EFFECTS, type EffectName } from '../effects/effects.ts';
import { gainOf, hertzOf } from '../pitch.ts';
import type { Voice } from '../sound.ts';
import { INSTRUMENTS, type InstrumentName } from './instruments.ts';
import { render } from './layers.ts';
import { roomEcho, roomTone } from './room.ts';
import { type Samples, saturate, scaleToPeak } from './signal.ts';
import { speak } from './speech.ts';

/** Something to synthesise. No two results are alike. */
export type Order =
  | { readonly kind: 'note'; readonly instrument: InstrumentName; readonly pitch: number; readonly seconds: number }
  | { readonly kind: 'effect'; readonly effect: EffectName; readonly tonic: number }
  | { readonly kind: 'speech'; readonly voice: Voice; readonly text: string }
  | { readonly kind: 'echo'; readonly rate: number }
  | { readonly kind: 'roomTone' };

const SPEECH_PEAK = gainOf(-13);
const ROOM_TONE_PEAK = gainOf(-40);

export function synthesise(order: Order): Samples {
  switch (order.kind) {
    case 'note':
      return scaleToPeak(render(INSTRUMENTS[order.instrument](hertzOf(order.pitch), order.seconds)), 1);
    case 'effect': {
      const { peak, drive, layers } = EFFECTS[order.effect];
      const clean = render(layers(order.tonic));
      return scaleToPeak(drive ? saturate(clean, drive) : clean, gainOf(peak));
    }
    case 'speech':
      return scaleToPeak(speak(order.voice, order.text), SPEECH_PEAK);
    case 'echo':
      return roomEcho(order.rate);
    case 'roomTone':
      return scaleToPeak(roomTone(), ROOM_TONE_PEAK);
  }
}
