// Python writes english.js from ui/page_words.py: see web/__init__.py.

export const ENGLISH: Record<string, string>;
