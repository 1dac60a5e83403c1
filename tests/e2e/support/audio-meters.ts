// Runs in a page. A recording is `{ rate, channels }`, and times are in seconds.
import * as meter from 'ebur128-wasm';

export function excerpt({ rate, channels }, from, to) {
  return {
    rate,
    channels: channels.map((samples) => samples.subarray(Math.floor(from * rate), Math.floor(to * rate))),
  };
}

/** Integrated loudness in LUFS, by ITU-R BS.1770. */
export const loudnessOf = ({ rate, channels }) => meter.ebur128_integrated_stereo(rate, ...channels);

/** The highest point of the wave, even between samples, in decibels from full scale. */
export const truePeakOf = ({ rate, channels }) => meter.ebur128_true_peak_stereo(rate, ...channels);

/** The highest peak in the top of a 48 kHz recording, in decibels. No instrument reaches there, but a click does. */
export function clickOf({ channels: [left] }) {
  const ORDER = 16;
  let wave = left;
  for (let pass = 0; pass < ORDER; pass++) wave = wave.subarray(1).map(halfStepsOf(wave));
  return 20 * Math.log10(wave.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0));
}

const halfStepsOf = (wave) => (sample, index) => (sample - wave[index]) / 2;

const NOTES = ['C', 'Db', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];
/** How well listeners find that each note fits a key, from its tonic up (Krumhansl and Kessler, 1982). */
const PROFILES = {
  major: [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
  minor: [6.33, 2.68, 3.52, 5.38, 2.6, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
};
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The strength of one frequency, by Goertzel's method. */
function strengthOf(frame, turn) {
  const factor = 2 * Math.cos(turn);
  let [last, before] = [0, 0];
  for (let i = 0; i < frame.length; i++) {
    const next = frame[i] + factor * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(last ** 2 + before ** 2 - factor * last * before);
}

/** How much there is of each of the twelve notes, over four octaves from C2. */
function chromaOf({ rate, channels: [left, right] }) {
  const chroma = NOTES.map(() => 0);
  const frame = new Float32Array(rate / 4);
  for (let start = 0; start + frame.length < left.length; start += 2 * frame.length) {
    for (let i = 0; i < frame.length; i++)
      frame[i] = (left[start + i] + right[start + i]) * Math.sin((Math.PI * i) / frame.length);
    for (let pitch = 36; pitch < 84; pitch++)
      chroma[pitch % 12] += strengthOf(frame, (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / rate);
  }
  return chroma;
}

function standardised(values) {
  const centred = values.map((value) => value - sum(values) / values.length);
  return centred.map((value) => value / Math.hypot(...centred));
}

/** Whichever of the 24 keys correlates best with what is heard, as in `D minor`. */
export function keyOf(recording) {
  const heard = standardised(chromaOf(recording));
  const keys = Object.entries(PROFILES).flatMap(([mode, profile]) =>
    NOTES.map((note, tonic) => ({
      name: `${note} ${mode}`,
      fit: sum(standardised(profile).map((weight, degree) => weight * heard[(tonic + degree) % 12])),
    })),
  );
  return keys.sort((a, b) => b.fit - a.fit)[0].name;
}
