// Plays one theme, for ever, a beat at a time.
import { at, times } from '../play/lists.ts';
import { type Note, type Player, presenceOf, scoreOf, type Theme } from './music/score.ts';
import { gainOf, hertzOf } from './pitch.ts';
import type { InstrumentName } from './synth/instruments.ts';
import type { Synthesiser } from './synth/synthesiser.ts';
import { Clock, Gain, Panner, Sampler } from './tone.ts';
import { about, between } from './vary.ts';

export interface Band {
  /** The players come and go over a few seconds. */
  setDanger(danger: number): void;
  /** Fades out, and then frees every node. */
  stop(): void;
}

/** An instrument's notes, by pitch. */
type Recordings = Record<number, AudioBuffer>;

/** Semitones between an instrument's recordings. The pitches between are played faster or slower. */
const RECORDING_GAP = 4;
/** A drum has no pitch, so these are three takes of one stroke. */
const DRUM_TAKES = [56, 60, 64];
const DANGER_PER_SECOND = 0.25;
const FADE_OUT_SECONDS = 1.2;
/** How far behind the beat a player may be. */
const LOOSENESS_SECONDS = 0.012;
const RELEASE_SECONDS = 0.09;

/** Synthesises what the theme needs, one note at a time so that an effect never waits behind them all. */
export async function recordTheme(theme: Theme, synthesiser: Synthesiser): Promise<Map<InstrumentName, Recordings>> {
  const { notes } = scoreOf(theme);
  const recorded = new Map<InstrumentName, Recordings>();
  // A held note must last a bar, with its release, even when it is played faster.
  const seconds = (1.4 * theme.beatsPerBar * 60) / theme.beatsPerMinute + 0.5;
  for (const { player, pitches } of notes) {
    const { instrument } = theme.players[player] as Player;
    const recordings = recorded.get(instrument) ?? {};
    recorded.set(instrument, recordings);
    for (const written of pitches.length > 0 ? pitches : DRUM_TAKES) {
      const pitch = RECORDING_GAP * Math.round(written / RECORDING_GAP);
      recordings[pitch] ??= await synthesiser.buffer({ kind: 'note', instrument, pitch, seconds });
    }
  }
  return recorded;
}

export function startBand(
  theme: Theme,
  recorded: ReadonlyMap<InstrumentName, Recordings>,
  output: Gain,
  firstDanger: number,
): Band {
  const { beats, notes } = scoreOf(theme);
  const beatSeconds = 60 / theme.beatsPerMinute;
  const notesByBeat = times(beats, (): Note[] => []);
  for (const note of notes) at(notesByBeat, Math.floor(note.start)).push(note);

  const fader = new Gain().connect(output);
  const seats = Object.entries(theme.players).map(([name, player]) => {
    const panner = new Panner(player.pan ?? 0).connect(fader);
    const { instrument, release = RELEASE_SECONDS } = player;
    const sampler = new Sampler({ urls: recorded.get(instrument) ?? {}, release, curve: 'linear' }).connect(panner);
    return { name, player, panner, sampler };
  });
  let [danger, wanted] = [firstDanger, firstDanger];

  function playNote(sampler: Sampler, { decibels, strum = 0 }: Player, note: Note, time: number, share: number): void {
    const gain = about(gainOf(decibels) * note.accent * share, 0.1);
    const start = time + (note.start % 1) * beatSeconds + between(0, LOOSENESS_SECONDS);
    if (note.pitches.length === 0) {
      const take = at(DRUM_TAKES, Math.floor(between(0, DRUM_TAKES.length)));
      sampler.triggerAttack(hertzOf(take), start, gain);
    }
    for (const [index, pitch] of note.pitches.entries())
      sampler.triggerAttackRelease(hertzOf(pitch), note.length * beatSeconds, start + index * strum, gain);
  }

  function playBeat(time: number, count = 0): void {
    // After a stall, the beats that were missed would all sound at once.
    if (time < clock.immediate()) return;
    const most = DANGER_PER_SECOND * beatSeconds;
    danger += Math.max(-most, Math.min(most, wanted - danger));
    const due = at(notesByBeat, count % beats);
    for (const { name, player, sampler } of seats) {
      const share = presenceOf(player, danger);
      if (share > 0) for (const note of due) if (note.player === name) playNote(sampler, player, note, time, share);
    }
  }

  const clock: Clock = new Clock(playBeat, 1 / beatSeconds);
  clock.start(clock.now());

  return {
    setDanger(next: number): void {
      wanted = next;
    },
    stop(): void {
      clock.dispose();
      fader.gain.linearRampTo(0, FADE_OUT_SECONDS, fader.immediate());
      fader.context.setTimeout(() => {
        for (const node of [...seats.flatMap(({ sampler, panner }) => [sampler, panner]), fader]) node.dispose();
      }, FADE_OUT_SECONDS);
    },
  };
}
