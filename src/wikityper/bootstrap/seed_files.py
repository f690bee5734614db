"""Seed files: one a type, named after it, with a category name or a pattern on each line."""

import re
from pathlib import Path

from wikityper.errors import UserError
from wikityper.user_files import type_name
from wikityper.wikis import wiki_code

_SUFFIXES = (".txt", ".tsv", ".csv")


def find_seed_files(folder: Path, wikis: list[str]) -> dict[str, dict[str, str]]:
    """Each wiki's seed file for each type. `FOLDER/it/PER.txt` is for one wiki; `FOLDER/PER.txt` is for all."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder of seed files. It should hold files such as en/PER.txt.")
    by_wiki = {wiki_code(child.name): _in_folder(child) for child in folder.iterdir() if child.is_dir()}
    if not _in_folder(folder) and not any(by_wiki.values()):
        raise UserError(f"{folder} holds no seed file. It should hold files such as en/PER.txt.")
    found = {wiki: _in_folder(folder) | by_wiki.get(wiki, {}) for wiki in wikis}
    return {wiki: files for wiki, files in found.items() if files}


def _in_folder(folder: Path) -> dict[str, str]:
    files: dict[str, str] = {}
    for path in sorted(folder.iterdir()):
        name = type_name(path.name.partition(".")[0])
        if path.suffix.lower() in _SUFFIXES and re.fullmatch(r"\w[\w-]*", name) and name != "README":
            if name in files:
                raise UserError(f"{files[name]} and {path} both hold seeds for {name}. Keep one.")
            files[name] = str(path)
    return files
