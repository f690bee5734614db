"""Plain, gzip and bzip2 files, whole or from a byte offset."""

import bz2
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, Literal, cast

from isal import igzip, isal_zlib

from wikityper.errors import UserError

Compression = Literal["plain", "gzip", "bzip2"]
CHUNK_BYTES = 1 << 20


def compression_of(path: Path) -> Compression:
    with path.open("rb") as file:
        magic = file.read(3)
    return "bzip2" if magic == b"BZh" else "gzip" if magic[:2] == b"\x1f\x8b" else "plain"


def open_dump(path: Path) -> BinaryIO:
    opener = {"plain": open, "gzip": igzip.open, "bzip2": bz2.open}[compression_of(path)]
    return cast(BinaryIO, opener(path, "rb"))  # type: ignore[operator]


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a failure to read or unpack `path` as the user's error that it is."""
    try:
        yield
    except EOFError as error:
        raise UserError(f"{path} is truncated: the compressed data ends early. Download it again.") from error
    except (OSError, zlib.error, isal_zlib.IsalError) as error:  # type: ignore[misc]
        if isinstance(error, OSError) and error.errno:
            if error.filename != str(path):
                raise
            raise UserError(f"{path} cannot be read: {error.strerror}.") from error
        raise UserError(f"{path} is corrupt ({error}). Download it again.") from error


def read_chunks(path: Path, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    """Unpack from file offset `start` to the end of the file, yielding each chunk with its offset.

    Adjacent ranges agree on their border: a chunk's offset lies within exactly one of them.
    """
    with reading(path):
        match compression_of(path):
            case "bzip2":
                from wikityper.dumps.bzip2 import read_blocks  # Keeps numpy out of the workflow's start-up.

                yield from read_blocks(path, start)
            case "gzip":
                yield from ((offset, chunk) for offset, chunk in _inflate(path) if offset >= start)
            case "plain":
                with path.open("rb") as file:
                    file.seek(start)
                    while chunk := file.read(min(CHUNK_BYTES, end - start) if start < end else CHUNK_BYTES):
                        yield start, chunk
                        start += len(chunk)


def _inflate(path: Path) -> Iterator[tuple[int, bytes]]:
    """gzip cannot seek, but inflating is so much faster than parsing that each shard can skip to its start."""
    with path.open("rb") as raw, igzip.open(raw) as file:
        offset = 0
        while chunk := file.read(CHUNK_BYTES):
            yield offset, chunk
            offset = raw.tell() - 1
