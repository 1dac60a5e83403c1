// Tone's index would bring all of Tone, and opens an AudioContext of its own as it loads.
export { Panner } from 'tone/build/esm/component/channel/Panner.js';
export { Compressor } from 'tone/build/esm/component/dynamics/Compressor.js';
export { Convolver } from 'tone/build/esm/component/filter/Convolver.js';
export { Clock } from 'tone/build/esm/core/clock/Clock.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { ToneAudioBuffer } from 'tone/build/esm/core/context/ToneAudioBuffer.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { Sampler } from 'tone/build/esm/instrument/Sampler.js';
export { ToneBufferSource } from 'tone/build/esm/source/buffer/ToneBufferSource.js';
