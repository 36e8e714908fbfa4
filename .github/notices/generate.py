#!/usr/bin/env python3
"""Prints a NOTICES.txt, from the font's notice and the licence files of every crate in a release.

.github/notices/generate.py > NOTICES.txt
.github/notices/generate.py web > web/NOTICES.txt
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TypedDict

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# The licences that the project accepts, best first, each with words from its text.
ACCEPTED = {
    "MIT": "permission is hereby granted, free of charge, to any person obtaining",
    "Apache-2.0": "terms and conditions for use, reproduction",
    "BSD-2-Clause": "redistributions in binary form",
    "BSD-3-Clause": "redistributions in binary form",
    "ISC": "permission to use, copy, modify, and/or distribute",
    "Zlib": "altered source versions must be plainly marked",
    "BSL-1.0": "boost software license",
    "Unicode-3.0": "unicode license v3",
    "CC0-1.0": "statement of purpose",
    "MPL-2.0": "mozilla public license version 2.0",
}
COPYRIGHT = re.compile(r"^\W*(Copyright (?!\[yyyy|\{yyyy)|COPYRIGHT \(|©).*\n", re.MULTILINE)
RULE = "=" * 79


class Product(NamedTuple):
    folder: Path
    targets: list[str]
    # Credits under the MIT licence for code that is in no crate.
    other_credits: list[str]


class Crate(TypedDict):
    name: str
    version: str
    source: str | None
    license: str
    authors: list[str]
    repository: str | None
    manifest_path: str


STANDARD_LIBRARY = "Rust's standard library: Copyright (c) The Rust Project Contributors"
PRODUCTS = {
    "desktop": Product(
        ROOT,
        ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"],
        [STANDARD_LIBRARY],
    ),
    "web": Product(
        ROOT / "web",
        ["wasm32-unknown-unknown"],
        [
            STANDARD_LIBRARY,
            "xz-decompress: by Tim Perry, with Lasse Collin and Igor Pavlov's public-domain XZ Embedded",
            "xzwasm, in xz-decompress: Copyright (c) Steve Sanderson",
            "walloc, in xz-decompress: Copyright (c) 2020 Igalia, S.L.",
        ],
    ),
}


def cargo(product: Product, *arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=product.folder, encoding="utf-8")


def linked_crates(product: Product) -> list[Crate]:
    targets = [f"--target={target}" for target in product.targets]
    tree = cargo(product, "tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    packages = json.loads(cargo(product, "metadata", "--format-version=1"))["packages"]
    return [p for p in packages if p["source"] and (p["name"], p["version"]) in linked]


def chosen_licences(crate: Crate) -> Iterator[str]:
    """The best choice from each part of an expression such as `(A OR B) AND C`."""
    for part in crate["license"].split(" AND "):
        offered = re.findall(r"[\w.-]+", part)
        accepted = [licence for licence in ACCEPTED if licence in offered]
        if not accepted:
            sys.exit(f"{crate['name']}: its licence, {part}, is not one that is accepted")
        yield accepted[0]


def words(text: str) -> str:
    return " ".join(text.lower().split())


def texts(crate: Crate, name_pattern: str) -> list[str]:
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    named = [f for f in files if f.is_file() and re.match(name_pattern, f.name, re.IGNORECASE)]
    return [file.read_text(encoding="utf-8-sig") + "\n" for file in named]


def split_licence(licence: str, text: str) -> tuple[list[str], str]:
    """Its copyright lines, and its terms."""
    holders = [match[0].strip() for match in COPYRIGHT.finditer(text)]
    start = {"MIT": "Permission is hereby", "Apache-2.0": "Apache License"}.get(licence, "")
    terms = COPYRIGHT.sub("", text)
    terms = terms[max(terms.find(start), 0) :].split("END OF TERMS AND CONDITIONS")[0]
    return holders, terms.strip()


def print_notices(product: Product) -> None:
    # For each licence and each wording of it, the credits of the crates that use it.
    credits: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    wordings: dict[tuple[str, str], str] = {}
    notices: set[str] = set()
    for crate in linked_crates(product):
        notices.update(text.strip() for text in texts(crate, "notice"))
        for licence in chosen_licences(crate):
            own = [t for t in texts(crate, "licen[cs]e|copying") if ACCEPTED[licence] in words(t)]
            holders, terms = split_licence(licence, min(own, key=len, default=""))
            # These two are the same text wherever they appear, and so are printed once.
            wording = words(terms) if licence not in ("MIT", "Apache-2.0") else ""
            if terms:
                wordings.setdefault((licence, wording), terms)
            authors = [re.sub(r" *<.*", "", author) for author in crate["authors"]]
            credit = "; ".join(holders) or "by " + (", ".join(authors) or "its contributors")
            if licence == "MPL-2.0":
                credit += f"; its source, unchanged, is at {crate['repository']}"
            credits[licence][wording].add(f"{crate['name']}: {credit}")
    credits["MIT"][""].update(product.other_credits)
    wordings["MIT", ""] = split_licence("MIT", (ROOT / "LICENSE").read_text())[1]

    print("Stone Maze contains the work of others, under the terms below.")
    print(f"\n{RULE}\n\n{(HERE / 'fonts.txt').read_text().strip()}")
    for licence in ACCEPTED:
        for wording, lines in sorted(credits[licence].items()):
            # A crate that ships no licence file gets the text of one that does.
            others = (terms for (name, _), terms in wordings.items() if name == licence)
            terms = wordings.get((licence, wording)) or next(others, f"See {licence} at spdx.org.")
            print(f"\n{RULE}\n\nUnder {licence}:\n", *sorted(lines), f"\n{terms}", sep="\n")
    for notice in sorted(notices):
        print(f"\n{RULE}\n\n{notice}")


match sys.argv[1:]:
    case []:
        print_notices(PRODUCTS["desktop"])
    case [name] if name in PRODUCTS:
        print_notices(PRODUCTS[name])
    case _:
        sys.exit(f"usage: {sys.argv[0]} [{'|'.join(PRODUCTS)}]")
