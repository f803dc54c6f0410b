#!/usr/bin/env python3
"""Holds every include and import to the table of folders in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KNOW_THE_GAMES = {"registry", "library"}


def stated_uses() -> dict[str, set[str]]:
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    table = page.partition("| Folder in `src/`")[2].split("\n\n")[0]
    uses: dict[str, set[str]] = {}
    for row in table.splitlines()[2:]:
        folders, _job, used = row.split("|")[1:4]
        for folder in re.findall(r"`(\w+)`", folders):
            uses[folder] = set(re.findall(r"`(\w+)`", used))
    return uses


def reach(uses: dict[str, set[str]], folder: str) -> set[str]:
    return {folder}.union(*(reach(uses, used) for used in uses[folder]))


def cpp_faults(uses: dict[str, set[str]], games: set[str]) -> Iterator[str]:
    for path in sorted(ROOT.glob("src/*/**/*.[ch]pp")):
        name = path.relative_to(ROOT)
        layer, part = name.parts[1:3]
        if layer not in uses:
            yield f"{name}: docs/architecture.md has no row for {layer}"
            continue
        text = path.read_text("utf-8")
        for to_layer, to_part in re.findall(r'^#include "(\w+)/(\w+)', text, re.MULTILINE):
            if to_layer in uses and to_layer not in reach(uses, layer):
                yield f"{name}: {layer} may not include {to_layer}"
            elif to_layer == "games" and to_part in games - {part} and part not in KNOW_THE_GAMES:
                yield f"{name}: only the registry and the library may include {to_part}"


def web_faults(games: set[str]) -> Iterator[str]:
    source = ROOT / "web/src"
    for path in sorted(source.glob("*/**/*.ts*")):
        others = games - {path.relative_to(source).parts[0]}
        for imported in re.findall(r'(?:from |import\(?) ?"(\.[^"]*)"', path.read_text("utf-8")):
            target = (path.parent / imported).resolve()
            if any(target.is_relative_to(source / game) for game in others):
                yield f"{path.relative_to(ROOT)}: it may not import {imported}"


def main() -> int:
    uses = stated_uses()
    games = {folder.parent.name for folder in ROOT.glob("src/games/*/adapter")}
    faults = [*cpp_faults(uses, games), *web_faults(games)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
