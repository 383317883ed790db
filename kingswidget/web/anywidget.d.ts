// As much of anywidget's interface as we use, and the traits of widgets/host.py.

import type { Command, Message } from "./messages.d.ts";

export interface Assets {
  modules: Record<string, string>;
  style: string;
  cards: string[];
}

/** A cell's output, as a notebook's file has it. */
export interface Output {
  metadata: { kingswidget?: { id?: string; version?: number } };
}

export interface Outputs {
  length: number;
  get(index: number): Output;
  set(index: number, output: Output): void;
}

interface WidgetManager {
  get_model(id: string): Promise<object>;
  create_view(model: object): Promise<{ el: HTMLElement; remove(): void }>;
  context?: NotebookContext;
}

/** JupyterLab's document. */
export interface NotebookContext {
  path: string;
  isDisposed: boolean;
  /** It tells first that a save has started, before the notebook is read for it. */
  saveState: { connect(listener: (context: NotebookContext, state: string) => void): void };
  model: { dirty: boolean; cells: Iterable<{ outputs?: Outputs }> };
}

interface Events {
  "change:_scene": () => void;
  "change:_words": () => void;
  "change:_log_id": () => void;
  "msg:custom": (command: Command & { assets?: Assets; output?: Output }, buffers: DataView<ArrayBuffer>[]) => void;
}

export interface Model {
  widget_manager?: WidgetManager;
  get(trait: "_scene" | "_words" | "_log_id" | "_session_id"): string;
  get(trait: "_digest"): number;
  get(trait: "_assets"): Partial<Assets>;
  on<Name extends keyof Events>(event: Name, callback: Events[Name]): void;
  off<Name extends keyof Events>(event: Name, callback: Events[Name]): void;
  send(
    message: Message | { notebook: string } | { assets: true } | { gone: true } | { saved: true },
    callbacks?: undefined,
    buffers?: ArrayBuffer[],
  ): void;
}

export interface WidgetView {
  model: Model;
  el: HTMLElement;
}
