#!/usr/bin/env python3
"""Holds every include and import to the table of folders in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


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
        folder = name.parts[1]
        if folder not in uses:
            yield f"{name}: docs/architecture.md has no row for {folder}"
            continue
        allowed = (reach(uses, folder) - games) | uses[folder] | {folder}
        for included in re.findall(r'^#include "(\w+)/', path.read_text("utf-8"), re.MULTILINE):
            if included in uses and included not in allowed:
                yield f"{name}: {folder} may not include {included}"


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
    games = uses["registry"]
    faults = [*cpp_faults(uses, games), *web_faults(games)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
