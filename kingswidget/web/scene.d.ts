// The scene's JSON. Do not edit: `python -m tests.scene_types` writes this from the dataclasses.

export type Scene = (Page | TableScene) & Surroundings;

export type Block = Text | Heading | Button | Anchor | Input | Upload | Address | CardButton | CardRow | Image | Aloud | Enlarge | Grid | MarkGrid | Box;

export interface Address {
  is: "address";
  label: string;
  link: string;
  for_others: boolean;
}

export interface Aloud {
  is: "aloud";
  words: string;
}

export interface Anchor {
  is: "anchor";
  label: string;
  href: string;
  style: string;
  detail: string;
  time: number | null;
}

export interface Box {
  is: "group";
  style: string;
  items: Block[];
  label: string;
}

export interface Button {
  is: "button";
  key: string;
  label: string;
  style: string;
  on: boolean | null;
  detail: string;
  time: number | null;
  cards: string[] | null;
  name: string | null;
  star: boolean;
  repeats: boolean | null;
  lang: string | null;
}

export interface CardButton {
  is: "card";
  key: string;
  card: string;
  name: string;
  repeats: boolean;
  on: boolean | null;
}

export interface CardRow {
  is: "cards";
  cards: string[];
  label: string;
  marked: string[];
  style: string;
}

export interface Enlarge {
  is: "enlarge";
  label: string;
}

export interface Flight {
  cards: string[];
  source: string;
  target: string;
}

export interface Grid {
  is: "grid";
  rows: string[][];
}

export interface Heading {
  is: "heading";
  text: string;
  style: string;
}

export interface Image {
  is: "picture";
  svg: string;
  label: string;
}

export interface Input {
  is: "field";
  key: string;
  label: string;
  value: string;
  longest: number;
  placeholder: string;
  numeric: boolean | null;
  lines: number;
  enter: string | null;
}

export interface MarkGrid {
  is: "marks";
  label: string;
  rows: string[][];
  plain: number;
  signs: Sign[];
  foot: string[];
}

export interface Page {
  title: string;
  lead: string;
  items: Block[];
  screen: "page";
  cover: string[];
  style: string;
  sheet: Sheet | null;
  announce: string;
  top: string | null;
  cue: "" | "right" | "wrong" | "stage" | "turn";
}

export interface SeatPlate {
  place: string;
  name: string;
  side: number;
  counts: string[];
  cards: string[];
  label: string;
  active: boolean;
  near: boolean;
  look: Button | null;
}

export interface Sheet {
  title: string;
  items: Block[];
  actions: Block[];
  style: string;
}

export interface Sign {
  name: string;
  glyph: string;
  label: string;
}

export interface Spot {
  key: string | null;
  name: string;
  cards: string[];
  marked: string[];
  fresh: boolean;
  star: boolean;
  lit: boolean;
  on: boolean | null;
  count: number;
  tag: string;
}

export interface Surroundings {
  id: string;
  at: number;
  notice: string;
  problem: string;
  news: string;
  sounds: boolean;
  address: string | null;
  tab_title: string;
  offer: Box | null;
  language: string;
  ticking: boolean;
}

export interface TableScene {
  screen: "table";
  layout: string;
  style: string;
  title: string;
  status: string[];
  seats: SeatPlate[];
  felt: unknown;
  now: Block[];
  story: Block[];
  actions: Block[];
  tools: Block[];
  sheet: Sheet | null;
  flights: Flight[];
  arrow: string[];
  wait: Wait | null;
  announce: string;
  cue: "" | "right" | "wrong" | "stage" | "turn";
}

export interface Term {
  key: string;
  text: string;
  stop: string;
}

export interface Text {
  is: "text";
  parts: (string | Term)[];
  style: string;
}

export interface Upload {
  is: "upload";
  key: string;
  label: string;
  limit: number;
  most: number;
}

export interface Wait {
  key: string;
  ms: number;
}
