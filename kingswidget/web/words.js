// The front end's own words, which ui/page_words.py names. Each view on a page may be in a language of its own.

import { onOwnPage } from "./address.js";
import { ENGLISH } from "./english.js";

// The style sheets use these, as --word-NAME.
const FOR_STYLES = ["winner", "finished", "done", "made"];
const known = new Map([["en", ENGLISH]]);

/** The words of the view that is being drawn. Anything that happens later must use `wordsAt`. */
export let words = ENGLISH;
let drawing = "en";

/** @type {(code: string, given: Record<string, string>) => void} */
export const learn = (code, given) => void known.set(code, given);

/** @type {(element: Element) => string} */
export const languageAt = (element) => element.closest(".kw")?.getAttribute("lang") ?? "en";

/** @param {Element} element */
export const wordsAt = (element) => known.get(languageAt(element)) ?? ENGLISH;

/** A language as the browser's settings name it, such as "es-MX", so that dates and voices are the local ones. */
export const localeOf = (code = drawing) =>
  [navigator.language, ...navigator.languages].find((tag) => `${tag}-`.startsWith(`${code}-`)) ?? code;

/** The languages that the browser asks for, and the decimal mark of its own country. */
export const browsersLocale = () => ({
  languages: navigator.languages,
  decimal: (0.5).toLocaleString()[1],
});

/**
 * Call before drawing a scene.
 * @param {HTMLElement} root
 * @param {string} code
 */
export function drawIn(root, code) {
  [drawing, words] = [code, known.get(code) ?? ENGLISH];
  for (const element of onOwnPage() ? [root, document.documentElement] : [root])
    if (element.lang !== code) element.lang = code;
  for (const name of FOR_STYLES) root.style.setProperty(`--word-${name}`, JSON.stringify(`${words[name]}: `));
}
