"""What the start of an SQL dump says about it. Runs at start-up, so it imports nothing heavy."""

import re
from dataclasses import dataclass
from pathlib import Path

from wikityper.dumps.compression import open_dump, reading
from wikityper.errors import UserError

FILLER = (
    rb"(?:[\s;]|(?:--|#)[^\n]*|/\*(?s:.*?)\*/"
    rb"|(?i:SET|USE|(?:UN)?LOCK|COMMIT|BEGIN|START|DROP|ALTER|CREATE DATABASE)\b[^;(]*;)*+"
)
"""Comments, and statements that carry no rows. Without brackets they cannot swallow any either."""

_HEAD_BYTES = 1 << 16
_CREATE_TABLE = re.compile(
    rb"(?:\xef\xbb\xbf)?(?P<preamble>%b)(?i:CREATE TABLE(?: IF NOT EXISTS)?)\s+`?(?P<table>\w+)`?\s*"
    rb"\((?P<definitions>(?:[^';]|'[^']*')*+);" % FILLER
)
_KEYS = {"PRIMARY", "UNIQUE", "KEY", "INDEX", "FULLTEXT", "CONSTRAINT"}


@dataclass(frozen=True)
class SqlHeader:
    database: str | None
    table: str
    columns: tuple[str, ...]
    length: int
    """Uncompressed bytes up to the end of CREATE TABLE."""


def read_header(path: Path) -> SqlHeader:
    with reading(path), open_dump(path) as stream:
        head = stream.read(_HEAD_BYTES)
    create = _CREATE_TABLE.match(head)
    columns = _column_names(create["definitions"].decode("latin-1")) if create else ()
    if not create or not columns:
        raise UserError(
            f"{path} is not an SQL dump: it does not open with a complete CREATE TABLE statement, which names the "
            "columns. Use the .sql.gz file as Wikimedia publishes it."
        )
    database = re.search(rb"\bDatabase: (\w+)", create["preamble"])
    return SqlHeader(database[1].decode() if database else None, create["table"].decode(), columns, create.end())


def _column_names(definitions: str) -> tuple[str, ...]:
    # Defaults, enum('a','b') and the column lists of keys hold commas that separate no definitions.
    plain = re.sub(r"'[^']*'", "", definitions)
    plain = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", plain)
    words = re.findall(r"(?:^|,)\s*`?(\w+)", plain, re.ASCII)
    return tuple(word for word in words if word.upper() not in _KEYS)
