/** The sounds of the railway. */

import { melody, noise, tone } from "../../shell/sound.js";

/** A scale that sounds well however much of it is played. */
const JINGLE = [523, 587, 659, 784, 880, 1047, 1319];

export const cardSound = (at = 0) => noise({ ms: 70, at, frequency: 2600, gain: 0.14 });

/** A note for each car as it lands, and one to finish. @param {number} length */
export const claimSound = (length) => melody(JINGLE.slice(-length - 1), { stepMs: 110 });

export function stationSound() {
  tone({ from: 150, to: 60, ms: 220, at: 240, gain: 0.35 });
  tone({ from: 1568, ms: 700, at: 330, gain: 0.08 });
}

/** A ticket punch, and a bell. */
export function ticketSound() {
  noise({ ms: 40, at: 800, frequency: 1200 });
  for (const from of [1047, 1319, 1568]) tone({ from, ms: 900, at: 860, gain: 0.06 });
}

export const forfeitSound = () => tone({ from: 260, to: 140, ms: 380, wave: "triangle" });

/** Two blasts of a steam whistle. */
export function finalRoundSound() {
  for (const [at, ms] of [
    [700, 380],
    [1080, 1300],
  ]) {
    for (const from of [440, 523, 659]) tone({ from, ms, at, wave: "triangle", gain: 0.09 });
    noise({ ms, at, frequency: 3000, gain: 0.04 });
  }
}
