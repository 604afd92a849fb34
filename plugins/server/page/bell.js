// The terminal's bell, which rings only for a guest who has turned it on.

const BELL_HERTZ = 660;
const BELL_SECONDS = 0.06;
const BELL_VOLUME = 0.1;

/** @type {AudioContext | undefined} */
let audio;

/** @returns {void} */
export function ringBell() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: BELL_HERTZ });
  tone.connect(new GainNode(audio, { gain: BELL_VOLUME })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + BELL_SECONDS);
}
