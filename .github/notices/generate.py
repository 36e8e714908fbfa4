#!/usr/bin/env python3
"""Prints NOTICES.txt, from the font's notice and the licence files of every crate in a release.

    .github/notices/generate.py > NOTICES.txt
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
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
COPYRIGHT = re.compile(r"^\W*(Copyright (?!\[yyyy|\{yyyy)|COPYRIGHT \(|©).*\n", re.M)
RULE = "=" * 79


def cargo(*arguments):
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def linked_crates():
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    linked = set(re.findall(r"^(\S+) v(\S+)", tree, re.M))
    packages = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [p for p in packages if p["source"] and (p["name"], p["version"]) in linked]


def chosen_licences(crate):
    """The best choice from each part of an expression such as `(A OR B) AND C`."""
    for part in crate["license"].split(" AND "):
        offered = re.findall(r"[\w.-]+", part)
        accepted = [licence for licence in ACCEPTED if licence in offered]
        if not accepted:
            sys.exit(f"{crate['name']}: its licence, {part}, is not one that is accepted")
        yield accepted[0]


def words(text):
    return " ".join(text.lower().split())


def texts(crate, name_pattern):
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    named = [f for f in files if f.is_file() and re.match(name_pattern, f.name, re.I)]
    return [file.read_text(encoding="utf-8-sig") + "\n" for file in named]


def split_licence(licence, text):
    """Its copyright lines, and its terms."""
    holders = [match[0].strip() for match in COPYRIGHT.finditer(text)]
    start = {"MIT": "Permission is hereby", "Apache-2.0": "Apache License"}.get(licence, "")
    terms = COPYRIGHT.sub("", text)
    terms = terms[max(terms.find(start), 0) :].split("END OF TERMS AND CONDITIONS")[0]
    return holders, terms.strip()


def main():
    # For each licence and each wording of it, the credits of the crates that use it.
    credits, wordings, notices = defaultdict(lambda: defaultdict(set)), {}, set()
    for crate in linked_crates():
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
    credits["MIT"][""].add("Rust's standard library: Copyright (c) The Rust Project Contributors")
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


main()
