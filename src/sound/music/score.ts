// Reads the notation that the themes are written in. docs/sound.md describes it.
import { at } from '../../play/lists.ts';
import { pitchOf } from '../pitch.ts';
import type { InstrumentName } from '../synth/instruments.ts';

export interface Player {
  readonly instrument: InstrumentName;
  readonly decibels: number;
  readonly pan?: number;
  /** Semitones added to every note. */
  readonly shift?: number;
  /** Seconds that a note takes to stop. */
  readonly release?: number;
  /** Seconds between the notes of a chord. */
  readonly strum?: number;
  /** The danger at which the player is in, and the danger above which they leave. */
  readonly from?: number;
  readonly until?: number;
}

interface Section<Name extends string> {
  /** Chord names, bar by bar. The chords of a bar share it equally. */
  readonly harmony: string;
  /** A line that is shorter than the harmony repeats. */
  readonly lines: Readonly<Partial<Record<Name, string>>>;
}

export interface Theme<Name extends string = string> {
  /** The key is this note's minor. Stings are built on it, so it lies near middle C. */
  readonly tonic: string;
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** How late the second half of each beat comes, as a share of the beat. */
  readonly swing?: number;
  /** Each chord's bass note, then its upper voices from the lowest. */
  readonly chords: Readonly<Record<string, string>>;
  readonly players: Readonly<Record<Name, Player>>;
  readonly form: readonly Section<NoInfer<Name>>[];
}

/** Times are in beats from the start of the piece. */
export interface Note {
  readonly player: string;
  readonly start: number;
  readonly length: number;
  /** Empty for a drum. */
  readonly pitches: readonly number[];
  readonly accent: number;
}

export interface Score {
  readonly beats: number;
  readonly notes: readonly Note[];
}

type Chord = readonly number[];

const ACCENTS: Readonly<Record<string, number>> = { '!': 1, '': 0.75, '?': 0.45 };
/** A player fades in or out over this much danger. */
const FADE = 0.15;

/** Lets the type checker see that every line belongs to a player. */
export function theme<Name extends string>(written: Theme<Name>): Theme {
  return written;
}

/** How much of a player is heard, from 0 to 1. */
export function presenceOf({ from = 0, until = 1 }: Player, danger: number): number {
  return Math.max(0, Math.min(1, 1 + (danger - from) / FADE, 1 + (until - danger) / FADE));
}

const barsOf = (line: string): string[][] => line.split('|').map((bar) => bar.trim().split(/\s+/));

/** The bass note, raised by the first of these intervals that the chord has. */
function above(chord: Chord, intervals: readonly number[]): number {
  const bass = at(chord, 0);
  const isInChord = (interval: number): boolean => chord.some((pitch) => (pitch - bass) % 12 === interval);
  return bass + (intervals.find(isInChord) ?? at(intervals, 0));
}

function pitchesOf(symbol: string, chord: Chord, next: Chord): readonly number[] {
  switch (symbol) {
    case 'x':
      return [];
    case '*':
      return chord.slice(1);
    case 'r':
      return [at(chord, 0)];
    case 't':
      return [above(chord, [4, 3, 5])];
    case 'f':
      return [above(chord, [7, 6, 8, 9])];
    case 'o':
      return [at(chord, 0) + 12];
    case 'n':
      return [at(next, 0) + (at(next, 0) > at(chord, 0) ? -1 : 1)];
    default:
      return [/^\d$/.test(symbol) ? at(chord, Number(symbol)) : pitchOf(symbol)];
  }
}

/** Throws on an unknown chord or pitch, and on a bar or a line of the wrong length. */
export function scoreOf({ form, chords, players, beatsPerBar, swing = 0 }: Theme): Score {
  const chordNamed = (name: string): Chord => (chords[name] ?? name).split(' ').map(pitchOf);
  const harmony = form.flatMap((section) => barsOf(section.harmony)).map((bar) => bar.map(chordNamed));
  const swung = (beat: number): number => (beat % 1 === 0.5 ? beat + swing : beat);

  function chordAt(beat: number): Chord {
    const bar = at(harmony, Math.floor(beat / beatsPerBar) % harmony.length);
    return at(bar, Math.floor(((beat % beatsPerBar) / beatsPerBar) * bar.length));
  }

  function readBar(player: string, tokens: readonly string[], barStart: number): Note[] {
    let [beat, length] = [barStart, 1];
    const notes = tokens.flatMap((token): Note[] => {
      const [, symbol = '', beats, mark = ''] = /^([^:!?]+)(?::([\d.]+))?([!?]?)$/.exec(token) ?? [];
      const start = beat;
      length = beats ? Number(beats) : length;
      beat += length;
      if (symbol === '-') return [];
      const shift = players[player]?.shift ?? 0;
      const pitches = pitchesOf(symbol, chordAt(start), chordAt(beat)).map((pitch) => pitch + shift);
      return [{ player, pitches, start: swung(start), length: swung(beat) - swung(start), accent: ACCENTS[mark] ?? 1 }];
    });
    if (beat !== barStart + beatsPerBar) throw new Error(`"${tokens.join(' ')}" is not ${beatsPerBar} beats long`);
    return notes;
  }

  const notes: Note[] = [];
  let beats = 0;
  for (const section of form) {
    const barCount = barsOf(section.harmony).length;
    for (const [player, line = ''] of Object.entries(section.lines)) {
      const bars = barsOf(line);
      if (barCount % bars.length) throw new Error(`"${line}" does not fit ${barCount} bars`);
      for (let bar = 0; bar < barCount; bar++)
        notes.push(...readBar(player, at(bars, bar % bars.length), beats + bar * beatsPerBar));
    }
    beats += barCount * beatsPerBar;
  }
  return { beats, notes };
}
