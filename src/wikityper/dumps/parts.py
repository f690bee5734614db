"""Choosing among the XML files of one wiki: parts, their combination, or several editions of the same pages."""

import json
import re
from collections import defaultdict
from pathlib import Path

from wikityper.errors import UserError

_DATE = re.compile(r"[a-z_]+-(\d{4})-?(\d\d)-?(\d\d)-")
_CLASSIC = re.compile(r"(?P<dump>.+)-(?P<edition>pages-[a-z-]+?)(?P<part>\d*)\.xml(?:-p(?P<first>\d+)p\d+)?(?:\.\w+)?")
_EXPORT = re.compile(r"(?P<dump>.+-\d{4}-\d\d-\d\d)-p(?P<first>\d+)(?:p\d+|r\d+r\d+)\.xml(?:\.\w+)?")
# Each of these holds every article. The cheapest to read comes first.
_EDITIONS = ("pages-articles-multistream", "pages-articles", "pages-meta-current", "pages-meta-history")


def dump_date(name: str) -> str | None:
    """YYYYMMDD, from the name of a classic dump or of a Content File Export."""
    return "".join(date.groups()) if (date := _DATE.match(name)) else None


def choose_page_files(paths: list[Path]) -> list[Path]:
    """Leave out the files that a combined file repeats, and refuse a dump that lacks a part."""
    dumps: dict[str, list[tuple[re.Match[str], Path]]] = defaultdict(list)
    chosen = []
    for path in paths:
        if (name := _CLASSIC.fullmatch(path.name)) and name["edition"] in _EDITIONS:
            dumps[name["dump"]].append((name, path))
        else:
            chosen.append(path)
    _check_manifests([path for path in chosen if _EXPORT.fullmatch(path.name)])
    for files in dumps.values():
        whole = [
            (_EDITIONS.index(name["edition"]), path) for name, path in files if not name["part"] + (name["first"] or "")
        ]
        if whole:
            chosen.append(min(whole)[1])
        else:
            # The same part may be there in two editions, or both packed and unpacked.
            files.sort(key=lambda file: _EDITIONS.index(file[0]["edition"]), reverse=True)
            parts = {(int(name["part"] or 1), int(name["first"] or 0)): path for name, path in files}
            _check_numbers(parts)
            _check_manifests(list(parts.values()))
            chosen += [parts[key] for key in sorted(parts)]
    return chosen


def first_part(names: list[str]) -> int:
    """The lowest part number among the names of a wiki's XML files. A whole dump has 1."""
    return min(int(name["part"] or 1) if name else 1 for name in map(_CLASSIC.fullmatch, names))


def _check_numbers(parts: dict[tuple[int, int], Path]) -> None:
    """A gap among the numbers is a mistake. Giving the first or last few parts, to try things out, is not."""
    named = {number: path for (number, _), path in sorted(parts.items())}
    for missing in sorted(set(range(min(named), max(named))) - set(named)):
        after = named[min(number for number in named if number > missing)]
        raise UserError(f"Part {missing} is missing between {named[missing - 1]} and {after}. Download it too.")


def _check_manifests(parts: list[Path]) -> None:
    given = {_unpacked(path.name) for path in parts}
    series = {_series(path.name) for path in parts}
    for folder in sorted({path.parent for path in parts}):
        for manifest in sorted(folder.glob("*")):
            listed = [name for name in _listed(manifest) if _series(name) in series]
            # A part that lies in the folder and was not named was left out on purpose.
            if missing := [name for name in listed if _unpacked(name) not in given and not (folder / name).exists()]:
                raise UserError(f"{manifest} lists {', '.join(missing)}, which {folder} lacks. Download it too.")


def _series(name: str) -> str | None:
    """What the parts of one edition of one dump have in common."""
    if (classic := _CLASSIC.fullmatch(name)) and (classic["part"] or classic["first"]):
        return f"{classic['dump']}-{classic['edition']}"
    return export["dump"] if (export := _EXPORT.fullmatch(name)) else None


def _unpacked(name: str) -> str:
    return re.sub(r"\.(bz2|gz|7z)$", "", name)


def _listed(manifest: Path) -> list[str]:
    try:
        if manifest.name == "dumpstatus.json":
            return [name for job in json.loads(manifest.read_bytes())["jobs"].values() for name in job.get("files", {})]
        if re.search(r"(md5|sha1)sums\.txt$|^SHA256SUMS$", manifest.name):
            return re.findall(r"([^\s*/]+)\s*$", manifest.read_text(encoding="utf-8-sig"), re.M)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{manifest} is damaged ({error!r}). Download it again, or remove it.") from error
    return []
