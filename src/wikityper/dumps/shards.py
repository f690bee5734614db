"""Cutting dump files into byte ranges. The plan depends on file sizes alone, never on the number of cores."""

import math
from dataclasses import dataclass

MEGABYTE = 1 << 20
# Bytes of XML to a byte of file.
_EXPANSION = {"bzip2": 4, "gzip": 3, "plain": 1}
# Each gzip shard inflates everything before its start, which pays only for a few.
_MOST_GZIP_SHARDS = 6
_SMALLEST_USEFUL_SHARD = 128 * MEGABYTE


@dataclass(frozen=True)
class Shard:
    path: str
    start: int
    end: int
    xml_bytes: int
    """An estimate, for planning."""
    siteinfo: str | None = None
    """The wiki's `siteinfo-namespaces.json`, if it was given."""
    versions: tuple[str, ...] = ()
    """Of the files that the shard is read from. They make a changed file rerun its jobs."""


def plan_shards(path: str, size: int, compression: str, limit: int) -> list[Shard]:
    """Split a file into ranges of at most about `limit` bytes of XML.

    Below the limit the count grows with the square root of the size: more shards use more cores, but each costs a
    process start. It is even, so that two cores finish together.
    """
    xml_bytes = size * _EXPANSION[compression]
    count = max(2 * round(math.sqrt(xml_bytes / _SMALLEST_USEFUL_SHARD)), math.ceil(xml_bytes / limit), 1)
    if compression == "gzip":
        count = min(count, _MOST_GZIP_SHARDS)
    borders = [size * index // count for index in range(count + 1)]
    return [Shard(path, borders[index], borders[index + 1], xml_bytes // count) for index in range(count)]


def whole_file(path: str, size: int) -> Shard:
    return Shard(path, 0, size, size)
