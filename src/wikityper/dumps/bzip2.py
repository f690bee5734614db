"""Reading a bzip2 file from any offset, single-stream or multistream, without an index.

A block starts with a 48-bit marker at any bit position and depends on no other block. So we find the markers and wrap
each block as a stream of its own.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import indexed_bzip2
import numpy as np

_BLOCK, _END_OF_STREAM = 0x314159265359, 0x177245385090
_MARKER_BITS, _CRC_BITS, _HEADER_BITS = 48, 32, 32
_SCAN_BYTES = 1 << 20


def _marker_words() -> np.ndarray:
    """At any bit shift a marker fixes five whole bytes, and so a run of four that starts at an even offset."""
    fixed = [(marker << shift).to_bytes(7)[1:6] for marker in (_BLOCK, _END_OF_STREAM) for shift in range(1, 9)]
    return np.frombuffer(b"".join(five[skip : skip + 4] for five in fixed for skip in (0, 1)), np.uint16).reshape(-1, 2)


_IS_FIRST_WORD, _IS_SECOND_WORD = (np.bincount(words, minlength=1 << 16) > 0 for words in _marker_words().T)


def read_blocks(path: Path, start: int) -> Iterator[tuple[int, bytes]]:
    """Yield the offset and content of each block that begins at or after `start`."""
    size = path.stat().st_size
    with path.open("rb") as file:
        block_start = None
        expected = _HEADER_BITS if start == 0 else None
        for position, marker in _markers(file, start):
            if expected not in (None, position):
                raise OSError(f"damaged bzip2 header before byte {position // 8}")
            if block_start is not None:
                yield block_start // 8, _unpack(file, block_start, position)
            if marker == _BLOCK:
                block_start, expected = position, None
            else:
                stream_end = -(-(position + _MARKER_BITS + _CRC_BITS) // 8)
                block_start, expected = None, stream_end * 8 + _HEADER_BITS
        if expected != size * 8 + _HEADER_BITS:
            raise EOFError


def _markers(file: BinaryIO, start: int) -> Iterator[tuple[int, int]]:
    """Yield the bit position and kind of each marker from byte `start` on."""
    while True:
        file.seek(start)
        data = file.read(_SCAN_BYTES + 8)
        if not data:
            return
        words = np.frombuffer(data, np.uint16, len(data) // 2)
        hits = np.flatnonzero(_IS_FIRST_WORD.take(words[:-1]))
        for offset in (2 * hits[_IS_SECOND_WORD[words[hits + 1]]]).tolist():
            for bit in range(max(0, offset - 2) * 8, min(offset, _SCAN_BYTES) * 8):
                window = int.from_bytes(data[bit // 8 : bit // 8 + 7].ljust(7, b"\0"))
                if (marker := window >> (8 - bit % 8) & (1 << _MARKER_BITS) - 1) in (_BLOCK, _END_OF_STREAM):
                    yield start * 8 + bit, marker
        start += _SCAN_BYTES


def _unpack(file: BinaryIO, first_bit: int, end_bit: int) -> bytes:
    length = end_bit - first_bit
    if not _MARKER_BITS + _CRC_BITS < length < 16 * _SCAN_BYTES:
        raise OSError(f"damaged bzip2 block at byte {first_bit // 8}")
    file.seek(first_bit // 8)
    block = int.from_bytes(file.read(-(-end_bit // 8) - first_bit // 8)) >> (-end_bit % 8) & (1 << length) - 1
    # The checksum of a one-block stream is that of its block.
    crc = block >> (length - _MARKER_BITS - _CRC_BITS) & (1 << _CRC_BITS) - 1
    bits = length + _MARKER_BITS + _CRC_BITS
    stream = (block << _MARKER_BITS + _CRC_BITS | _END_OF_STREAM << _CRC_BITS | crc) << (-bits % 8)
    try:
        with indexed_bzip2.open(io.BytesIO(b"BZh9" + stream.to_bytes(-(-bits // 8))), parallelization=1) as reader:
            return reader.read()
    except (RuntimeError, ValueError, EOFError) as error:
        raise OSError(f"damaged bzip2 block at byte {first_bit // 8}") from error
