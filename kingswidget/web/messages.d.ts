// What passes between a page and its Session, apart from the scenes. See app/messages.py and app/storage.py.

/** The start and the end of a stretch of the old text, and what takes its place. */
export type Edit = [number, number, string];

/** One change to a stored item: its whole text (null erases it), or edits between two checksums. */
export type Write = { key: string; text: string | null } | { key: string; edits: Edit[]; was: number; now: number };

/** Stored texts by key. Null stands for one that is not there. */
export type Items = Record<string, string | null>;

/** How far some slow work has got. */
export interface Status {
  label: string;
  done: number;
  total: number;
}

/** Something for the page to do once. An empty one is a sign of life. */
export interface Command {
  store?: Write[];
  read?: string;
  /** The file's name. Its bytes come with the command. */
  download?: string;
  /** The text in that file which the front end's own code and style must take the place of. */
  slot?: string;
  /** A whole HTML document. */
  print?: string;
  /** The link that launches another Binder like this one. */
  binder?: string;
  /** Python has a new session for this page, which must be told of it as the first was. */
  reopen?: boolean;
  /** The address, relative to this page's, that takes its place. */
  visit?: string;
  /** Words for the banner, until the next scene. */
  problem?: string;
  /** The code of the language that the next scenes are in, and the front end's own words in it. */
  language?: string;
  words?: Record<string, string>;
  /** Null says that the work has ended. */
  progress?: Status | null;
  /** Python has paused some work so that taps can be answered, and goes on when it is sent this number back. */
  resume?: number;
}

/** What was done to something that the scene offers. A file's bytes go with the message. */
export interface Tap {
  key: string;
  onto?: string;
  text?: string;
  file?: string;
  /** How many files of the same choice follow. */
  more?: number;
  /** How many files were chosen. If that is too many, none is sent. */
  chosen?: number;
}

/** Where the page is. See app/public_address.py. */
export interface Location {
  origin: string;
  path: string;
  base: string;
  own: boolean;
}

export type Message =
  | (Tap & { at: number })
  | {
      opened: string;
      stored: Items | null;
      location: Location;
      languages: readonly string[];
      decimal: string;
      secret?: string;
    }
  | { went: string }
  /** On the site, the language that the switch was set to before Python had come. */
  | { chose: string }
  | { stored: Items | null }
  | { refused: Items }
  | { full: string }
  | { changed: Write }
  | { dismiss: true }
  | { resume: number }
  | Record<string, never>;

export interface Listener {
  /** The transport has a new scene. */
  scene(): void;
  command(command: Command, data?: BufferSource): void;
  /** The host is gone, with the words to say so if the transport has any. One that cannot tell never calls it. */
  lost(why?: string): void;
}

/** How one view reaches its Session. Each host has a kind of its own. */
export interface Transport {
  /** The language that the visitor most likely reads, if the first scene was drawn without knowing it. */
  language?: string;
  /** The latest scene as JSON, or "" while there is none. */
  scene(): string;
  listen(listener: Listener): void;
  send(message: Message, data?: ArrayBuffer): void;
  close(): void;
  /** Whether Python, or a part of it, is still being fetched. Its silence is then no fault, and a scene no answer. */
  isComing?(): boolean;
  /** The name and the text of the notebook that holds this view's work, if it is in one that can be had. */
  notebook?(): [string, string] | undefined;
}
