// The scene's JSON. Do not edit: `python -m tests.scene_types` writes this from the dataclasses.

import type { Spot } from "./scene.d.ts";

export interface PlainFelt {
  piles: PlainPlace[];
  seats: PlainPlace[];
  hand: Spot[];
  notice: string;
}

export interface PlainPlace {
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
  place: string;
  label: string;
}
