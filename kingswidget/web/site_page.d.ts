// site/pages.py puts this in a page. By each language's code: the words of site/words.py, and the paths of its files.

declare var SITE_WORDS: Record<string, Record<string, string>>;
