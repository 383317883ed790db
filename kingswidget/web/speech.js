// Reading aloud, on request.

import { closest } from "./dom.js";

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
    // A voice that is not local would send the words to another server.
    const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
    const english = voices.filter((voice) => voice.lang.startsWith("en"));
    const voice = english.find((each) => each.default) ?? english[0];
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, rate: 0.9 }));
    else warn("This device has no English voice of its own to read with.");
  });
}
