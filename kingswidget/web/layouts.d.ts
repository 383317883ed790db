// Python writes layouts.js from the games that it has: see web/__init__.py.

import type { Content } from "./dom.js";

/** Each layout's `draw`, by its name. `holds` says whether a hand lies near. */
export const LAYOUTS: Record<string, (felt: unknown, holds: boolean) => { board: Content; near: Content }>;
