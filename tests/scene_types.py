"""Writes web/scene.d.ts and the types of each layout's felt from their dataclasses: python -m tests.scene_types"""

import dataclasses
import json
import re
from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from kingswidget import web
from kingswidget.ui.scenes.blocks import Block, Explained, Term
from kingswidget.ui.scenes.felts import Felt, Spot
from kingswidget.ui.scenes.scene import HANDLERS, Scene, Surroundings
from kingswidget.ui.tabletops import tabletops
from kingswidget.words import Message

HEAD = "// The scene's JSON. Do not edit: `python -m tests.scene_types` writes this from the dataclasses."
PLAIN = {NoneType: "null", bool: "boolean", int: "number", float: "number", str: "string", Message: "string"}


def files():
    """The text of each file, by its path."""
    interfaces = {}

    def either(kinds):
        return " | ".join(dict.fromkeys(map(written, kinds)))

    def written(kind):
        origin, parts = get_origin(kind), get_args(kind)
        if kind == Block:
            return "Block"
        if Explained in parts:
            return written(Sequence[str | Term])
        if kind is Felt:
            return "unknown"
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return either(parts)
        if origin in (Sequence, list) or (origin is tuple and parts[-1] is ...):
            return f"({item})[]" if " | " in (item := written(parts[0])) else f"{item}[]"
        if dataclasses.is_dataclass(kind):
            return declared(kind)
        for plain, name in PLAIN.items():
            if isinstance(kind, type) and issubclass(kind, plain):
                return name
        raise TypeError(f"{kind} has no JSON form.")

    def declared(kind):
        if (name := kind.__name__) not in interfaces:
            # Taken at once, as a block may hold others of its kind.
            interfaces[name] = ""
            hints = get_type_hints(kind)
            fields = {"is": json.dumps(kind.kind)} if hasattr(kind, "kind") else {}
            fields |= {f.name: written(hints[f.name]) for f in dataclasses.fields(kind) if f.name not in HANDLERS}
            body = "".join(f"  {field}: {text};\n" for field, text in fields.items())
            interfaces[name] = f"export interface {name} {{\n{body}}}"
        return name

    scene = f"export type Scene = ({written(Scene)}) & {written(Surroundings)};"
    block = f"export type Block = {either(get_args(Block))};"
    declared(Spot)
    shared = dict(sorted(interfaces.items()))
    parts = {web.FOLDER / "scene.d.ts": [scene, block, *shared.values()]}
    for table in tabletops():
        declared(get_type_hints(table.layout.draw)["return"])
        own = [interfaces.pop(name) for name in sorted(interfaces.keys() - shared.keys())]
        used = ", ".join(name for name in shared if re.search(rf": {name}\b", "".join(own)))
        parts[table.folder / f"{table.layout.name}_felt.d.ts"] = [
            f'import type {{ {used} }} from "./scene.d.ts";',
            *own,
        ]
    return {path: "\n\n".join([HEAD, *texts]) + "\n" for path, texts in parts.items()}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
