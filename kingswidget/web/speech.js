// Reading aloud, on request.

import { closest } from "./dom.js";
import { languageAt, localeOf, wordsAt } from "./words.js";

// Apple's ordinary voices. It lists them among joke voices, such as Albert and Bubbles.
const ORDINARY = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|Mónica|Paulina)\b/;

/**
 * What makes a voice better, weightiest first. Safari marks every voice as the default, which then decides nothing.
 * @type {((voice: SpeechSynthesisVoice, locale: string) => boolean)[]}
 */
const MERITS = [
  (voice) => voice.default,
  (voice) => ORDINARY.test(voice.name),
  // Android writes en_US.
  (voice, locale) => voice.lang.replace("_", "-") === locale,
  (voice) => voice.lang.endsWith("US"),
];

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} code
 * @returns {SpeechSynthesisVoice | undefined}
 */
function bestVoice(voices, code) {
  // A voice that is not local would send the words to another server.
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith(code.split("-")[0]));
  return MERITS.reduce((left, merit) => {
    const better = left.filter((voice) => merit(voice, localeOf(code)));
    return better.length ? better : left;
  }, usable)[0];
}

/**
 * Read out the words of any button that has some.
 * @param {HTMLElement} root
 * @param {(words: string) => void} warn Told if this device has no voice.
 */
export function watchSpeech(root, warn) {
  // Some browsers list their voices only after they have been asked once.
  globalThis.speechSynthesis?.getVoices();
  root.addEventListener("click", ({ target }) => {
    const words = closest(target, "[data-speak]")?.dataset.speak;
    const speaking = globalThis.speechSynthesis?.speaking;
    if (speaking) speechSynthesis.cancel();
    if (!words || speaking) return;
    const voice = bestVoice(globalThis.speechSynthesis?.getVoices() ?? [], languageAt(root));
    if (!voice) return warn(wordsAt(root).no_voice);
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
  });
}
