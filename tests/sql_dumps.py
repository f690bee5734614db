"""Writes SQL dumps as mysqldump does."""

import gzip
import re
from itertools import islice
from pathlib import Path

_ESCAPES = {b"\0": b"0", b"\n": b"n", b"\r": b"r", b"\x1a": b"Z", b"'": b"'", b'"': b'"', b"\\": b"\\"}
_SPECIAL = re.compile(b"[%b]" % re.escape(b"".join(_ESCAPES)))


def literal(value):
    if value is None:
        return b"NULL"
    if isinstance(value, str):
        value = value.encode()
    if isinstance(value, bytes):
        return b"'%b'" % _SPECIAL.sub(lambda match: b"\\" + _ESCAPES[match[0]], value)
    return repr(int(value) if isinstance(value, bool) else value).encode()


def preamble(database, table, columns):
    definitions = "".join(f"  `{name}` varbinary(255) DEFAULT '',\n" for name in columns)
    return (
        "/*M!999999\\- enable the sandbox mode */ \n"
        f"-- MariaDB dump 10.19\n--\n-- Host: localhost    Database: {database}\n\n"
        f"DROP TABLE IF EXISTS `{table}`;\n"
        f"CREATE TABLE `{table}` (\n{definitions}  PRIMARY KEY (`{columns[0]}`)\n) DEFAULT CHARSET=binary;\n\n"
        f"/*!40000 ALTER TABLE `{table}` DISABLE KEYS */;\n"
    ).encode()


def write_table(path, database, table, columns, rows, one_row_a_line=False, rows_a_statement=1000):
    """Write `rows` of None, numbers, str and bytes to `path`, with gzip if its name ends in .gz. Return the path."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    opening, comma = (b"\n", b",\n") if one_row_a_line else (b" ", b",")
    tuples = (b"(%b)" % b",".join(map(literal, row)) for row in rows)
    with gzip.GzipFile(path, "wb", compresslevel=1, mtime=0) if path.suffix == ".gz" else path.open("wb") as stream:
        stream.write(preamble(database, table, columns))
        while statement := comma.join(islice(tuples, rows_a_statement)):
            stream.write(b"INSERT INTO `%b` VALUES%b%b;\n" % (table.encode(), opening, statement))
        stream.write(f"/*!40000 ALTER TABLE `{table}` ENABLE KEYS */;\n\n-- Dump completed\n".encode())
    return path
