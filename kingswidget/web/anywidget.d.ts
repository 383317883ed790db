// As much of anywidget's interface as we use, and the traits of widgets/host.py.

import type { Command, Message } from "./messages.d.ts";

export interface Assets {
  modules: Record<string, string>;
  style: string;
  cards: string[];
  digest: number;
}

interface Events {
  "change:_scene": () => void;
  "msg:custom": (command: Command, buffers: DataView<ArrayBuffer>[]) => void;
}

export interface Model {
  get(trait: "_scene"): string;
  get(trait: "_assets"): Assets;
  on<Name extends keyof Events>(event: Name, callback: Events[Name]): void;
  off<Name extends keyof Events>(event: Name, callback: Events[Name]): void;
  send(message: Message, callbacks: undefined, buffers: ArrayBuffer[]): void;
}

export interface WidgetView {
  model: Model;
  el: HTMLElement;
}
