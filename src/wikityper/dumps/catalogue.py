"""Working out which wiki and table each given file is, and whether together they make one whole dump a wiki."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wikityper.dumps.compression import compression_of, reading
from wikityper.dumps.parts import choose_page_files, dump_date
from wikityper.dumps.site import read_site
from wikityper.dumps.sql_header import read_header
from wikityper.errors import UserError
from wikityper.wikis import wiki_code

PAGES, SITEINFO = "pages", "siteinfo"
SQL_TABLES = ("categorylinks", "langlinks", "linktarget", "page", "page_props", "redirect")

_DATABASE = r"([a-z_]+wik[a-z]+)-"
_PACKED = r"(\.gz|\.bz2)?"
_NAMED_LIKE_A_DUMP = re.compile(
    rf"{_DATABASE}.*(\.xml(-p\d+p\d+)?|\b({'|'.join(SQL_TABLES)})\.sql)(\.(gz|bz2|7z|xz|zst|zip))?"
)
_SITEINFO = re.compile(rf"{_DATABASE}.*siteinfo2?-namespaces(v2)?\.json{_PACKED}")
# These belong to a dump, so a shell's `enwiki-*` names them, but they are not needed.
_COMPANION = re.compile(r"multistream-index\d*\.txt|(md5|sha1)sums\.txt$|^SHA256SUMS$|^dumpstatus\.json$")
# A hidden file, an unfinished download, or XML that holds no text.
_IGNORED = re.compile(r"^\.|\.(part|partial|crdownload|tmp)$|-(stub-|pages-logging|abstract)|-rss\.xml$")


@dataclass(frozen=True)
class DumpFile:
    path: str
    wiki: str
    kind: str
    """`pages`, `siteinfo`, or the name of an SQL table."""
    size: int
    version: str
    """Changes whenever the content may have, also when an older file takes this one's place."""
    compression: str = "bzip2"
    splittable: bool = True

    @property
    def name(self) -> str:
        return Path(self.path).name


def find_dumps(paths: Iterable[Path]) -> list[DumpFile]:
    """The files to read among `paths` and in the folders among them, in a fixed order."""
    found: dict[Path, DumpFile] = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"{path} does not exist.")
        files = _in_folder(path) if path.is_dir() else _named(path)
        found |= {Path(file.path).resolve(): file for file in files}
    by_wiki = defaultdict(list)
    for file in sorted(found.values(), key=lambda file: (file.wiki, file.name, file.path)):
        by_wiki[file.wiki].append(file)
    if not by_wiki:
        raise UserError("None of the given files holds pages. Add the wiki's pages-articles XML file.")
    return [file for files in by_wiki.values() for file in _one_dump(files)]


def _named(path: Path) -> list[DumpFile]:
    if _COMPANION.search(path.name):
        return []
    file = _identify(path)
    if file.kind not in (PAGES, SITEINFO, *SQL_TABLES):
        raise UserError(f"{path} holds the table {file.kind}. Only these are used: {', '.join(SQL_TABLES)}.")
    return [file]


def _in_folder(folder: Path) -> list[DumpFile]:
    files = []
    for path in sorted(folder.iterdir()):
        if path.is_dir() or _IGNORED.search(path.name) or _COMPANION.search(path.name):
            continue
        try:
            files.append(_identify(path))
        except UserError:
            if _NAMED_LIKE_A_DUMP.fullmatch(path.name):
                raise
    files = [file for file in files if file.kind in (PAGES, SITEINFO, *SQL_TABLES)]
    if not files:
        raise UserError(f"{folder} holds no Wikipedia dump. Folders inside it are not searched.")
    return files


def _identify(path: Path) -> DumpFile:
    splittable = True
    if path.suffix in (".7z", ".xz", ".zst", ".zip"):
        raise UserError(f"{path} is packed in a format other than gzip and bzip2. Unpack it, or give the .bz2 file.")
    if siteinfo := _SITEINFO.fullmatch(path.name):
        wiki, kind = wiki_code(siteinfo[1]), SITEINFO
    elif ".sql" in path.suffixes:
        header, named = read_header(path), re.match(_DATABASE, path.name)
        if not (database := header.database or (named and named[1])):
            raise UserError(f"{path} does not say which wiki it is from. Name it like enwiki-{header.table}.sql.gz.")
        wiki, kind = wiki_code(database), header.table
    elif "-stub-" in path.name:
        raise UserError(f"{path} is a stub dump, which has no text. Give the pages-articles file.")
    else:
        site = read_site(path)
        wiki, kind, splittable = site.wiki, PAGES, site.splittable
    with reading(path):
        stat, compression = path.stat(), compression_of(path)
    version = f"{stat.st_size}:{stat.st_mtime_ns}"
    return DumpFile(str(path.absolute()), wiki, kind, stat.st_size, version, compression, splittable)


def _one_dump(files: list[DumpFile]) -> list[DumpFile]:
    """Check the files of one wiki, and leave out those that repeat others."""
    wiki = files[0].wiki
    pages = [file for file in files if file.kind == PAGES]
    if not pages:
        raise UserError(f"{files[0].path} belongs to the wiki {wiki}, whose pages-articles XML file is not given.")
    _check_dates(pages, [file for file in files if file.kind != PAGES])
    tables: dict[str, DumpFile] = {}
    for file in files:
        if file.kind != PAGES and (twin := tables.setdefault(file.kind, file)) != file and file.kind != SITEINFO:
            raise UserError(f"{twin.path} and {file.path} both hold the table {file.kind} of {wiki}. Give one of them.")
    if "categorylinks" in tables and "linktarget" not in tables:
        path = tables["categorylinks"].path
        if "cl_to" not in read_header(Path(path)).columns:
            raise UserError(f"{path} names its categories by id. Add the same dump's linktarget.sql.gz.")
    chosen = choose_page_files([Path(file.path) for file in pages])
    return [file for path in chosen for file in pages if file.path == str(path)] + list(tables.values())


def _check_dates(pages: list[DumpFile], tables: list[DumpFile]) -> None:
    # An export is made apart from the classic run that has the tables, so they need only share a month.
    digits = 6 if any(re.search(r"-\d{4}-\d\d-\d\d-", file.name) for file in pages) else 8
    for dated in (
        {"latest" if "-latest-" in file.name else dump_date(file.name): file for file in pages},
        {dump_date(file.name): file for file in tables},
        {date[:digits]: file for file in pages + tables if (date := dump_date(file.name))},
    ):
        if len(named := sorted(file.path for date, file in dated.items() if date)) > 1:
            raise UserError(
                f"{' and '.join(named)} are from different dumps of the wiki {pages[0].wiki}. "
                "Give the files of one date."
            )
