/** Sounds made with Web Audio. Times are in milliseconds from now. */

import { isolated } from "./errors.js";
import { recall, remember } from "./prefs.js";

/** @type {AudioContext | undefined} */
let context;

export const isMuted = () => recall("muted") === "yes";

/** @param {boolean} muted */
export function setMuted(muted) {
  remember("muted", muted ? "yes" : "no");
}

/** Browsers allow sound only after a gesture. */
function wake() {
  if (isMuted() || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.warn);
}
for (const gesture of ["click", "keyup"]) addEventListener(gesture, wake);

/**
 * @param {{ms: number, at: number, gain: number}} shape
 * @param {(audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} build
 *   Gives the source, and the last node after it.
 */
function play({ ms, at, gain }, build) {
  const audio = context;
  // A suspended context would save sounds up and play them all at once.
  if (isMuted() || audio?.state !== "running") return;
  isolated(() => {
    const start = audio.currentTime + at / 1000;
    const end = start + ms / 1000;
    const [source, last] = build(audio, start);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(gain / 60, end);
    last.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  });
}

/**
 * A note, or with `to` a sweep.
 * @param {{from: number, to?: number, ms: number, at?: number, wave?: OscillatorType, gain?: number}} note
 */
export function tone({ from, to = from, ms, at = 0, wave = "sine", gain = 0.16 }) {
  play({ ms, at, gain }, (audio, start) => {
    const source = new OscillatorNode(audio, { type: wave, frequency: from });
    source.frequency.setValueAtTime(from, start).linearRampToValueAtTime(to, start + ms / 1000);
    return [source, source];
  });
}

/**
 * Noise, filtered around a frequency.
 * @param {{ms: number, at?: number, frequency?: number, gain?: number}} burst
 */
export function noise({ ms, at = 0, frequency = 1800, gain = 0.25 }) {
  play({ ms, at, gain }, (audio) => {
    const { sampleRate } = audio;
    const buffer = new AudioBuffer({ sampleRate, length: Math.ceil((sampleRate * ms) / 1000) });
    buffer
      .getChannelData(0)
      .set(Array.from({ length: buffer.length }, () => Math.random() * 2 - 1));
    const source = new AudioBufferSourceNode(audio, { buffer });
    return [source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency }))];
  });
}

/**
 * @param {number[]} notes In hertz.
 * @param {{stepMs?: number, ms?: number, wave?: OscillatorType}} [options]
 */
export function melody(notes, { stepMs = 90, ms = 260, wave = "triangle" } = {}) {
  for (const [step, from] of notes.entries()) tone({ from, ms, wave, at: step * stepMs });
}

export const yourTurnSound = () => melody([784, 1047], { stepMs: 130, ms: 450, wave: "sine" });

/** A chord that rises a note at a time, and rings. */
export const winSound = () => melody([523, 659, 784, 1047], { stepMs: 120, ms: 1400 });

export const gameOverSound = () => melody([523, 440, 349], { stepMs: 170, ms: 700 });
