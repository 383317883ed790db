// Quiet sounds. They are made here, so nothing is fetched.

/** @import { Scene } from "./scene.d.ts" */

/**
 * Each sound's notes, in hertz, and how long each rings, in seconds.
 * @type {Record<string, {notes: number[], rings: number}>}
 */
const SOUNDS = {
  card: { notes: [196], rings: 0.07 },
  wrong: { notes: [262, 220], rings: 0.2 },
  right: { notes: [523, 784], rings: 0.35 },
  turn: { notes: [440, 587], rings: 0.3 },
  stage: { notes: [523, 659, 784, 1047], rings: 0.5 },
};
const LOUDNESS = 0.05;
const BETWEEN_NOTES = 0.11;

/**
 * The page shares one context, because a browser allows only a few.
 * @type {AudioContext | undefined}
 */
let audio;

/** @param {string} name */
function play(name) {
  // Drop a sound while audio is suspended, or it would play late, at the first tap.
  if (audio?.state !== "running") return;
  const { notes, rings } = SOUNDS[name];
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * BETWEEN_NOTES;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + rings);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + rings);
  }
}

/**
 * Returns the function to call with each new scene, and the one before it.
 * @param {HTMLElement} root
 */
export function watchSounds(root) {
  let wanted = false;
  // A browser lets sound begin only at a tap.
  root.addEventListener("click", () => {
    if (!wanted || audio?.state === "running") return;
    audio ??= new AudioContext();
    // A device that cannot play sound rejects this, and just stays silent.
    audio.resume().catch(() => {});
  });
  /** @type {(scene: Scene, before: Scene | null) => void} */
  return (scene, before) => {
    wanted = scene.sounds;
    if (!wanted || !before) return;
    const movedOn = scene.at !== before.at;
    if (scene.cue && (movedOn || scene.cue !== before.cue)) play(scene.cue);
    else if (movedOn && scene.screen === "table" && scene.flights.length) play("card");
  };
}
