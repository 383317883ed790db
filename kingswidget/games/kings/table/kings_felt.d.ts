// The scene's JSON. Do not edit: `python -m tests.scene_types` writes this from the dataclasses.

import type { Spot } from "./scene.d.ts";

export interface KingsFelt {
  piles: KingsPile[];
  stock: Spot;
  hand: Spot[];
  pot: KingsPot | null;
}

export interface KingsPile {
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
  pile: string;
  corner: boolean;
}

export interface KingsPot {
  chips: number;
  label: string;
  name: string;
}
