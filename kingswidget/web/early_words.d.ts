// A host puts early_words.json under this name, before floor.js. It has ui/page_words.py's `EARLY` in each language.

declare var EARLY_WORDS: Record<string, Record<string, string>>;
