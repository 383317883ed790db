// The scene's JSON. Do not edit: `python -m tests.scene_types` writes this from the dataclasses.

import type { Button, Spot } from "./scene.d.ts";

export interface DiscardPile {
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
  across: string[];
}

export interface LaidMeld {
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
  complete: boolean;
  purity: string;
}

export interface Limb {
  place: string;
  label: string;
  count: number;
}

export interface MeldFelt {
  stock: Spot;
  pile: DiscardPile;
  state: PileNotice;
  limbs: Limb[];
  mine: Side;
  new: Spot;
  others: Side[];
  tray: TrayContents;
  hand: Spot[];
}

export interface Owed {
  label: string;
  brief: string;
  done: boolean;
}

export interface PileNotice {
  style: string;
  label: string;
  text: string;
}

export interface RedThrees {
  cards: string[];
  count: number;
  name: string;
}

export interface Side {
  index: number;
  name: string;
  points: string;
  opening: string;
  owes: string;
  goals: Owed[];
  melds: LaidMeld[];
  threes: RedThrees;
  look: Button | null;
}

export interface TrayContents {
  text: string;
  groups: Spot[];
  count: string;
  ready: boolean;
  buttons: Button[];
}
