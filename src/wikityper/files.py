"""Writing files so that a killed run leaves nothing that looks finished."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

StrPath = str | os.PathLike[str]


@contextmanager
def atomic(path: StrPath) -> Iterator[Path]:
    """Yield a hidden sibling of `path` to write, and move it into place on success."""
    final = Path(path)
    final.parent.mkdir(parents=True, exist_ok=True)
    partial = final.with_name(f".{final.name}.partial")
    try:
        yield partial
        partial.replace(final)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: StrPath, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8", newline="\n")


def publish(source: StrPath, path: StrPath) -> None:
    """Show a cached file as a result. A hard link needs no space, so a full disk cannot cost the earlier result."""
    with atomic(path) as partial:
        partial.unlink(missing_ok=True)
        try:
            partial.hardlink_to(source)
        except OSError:  # FAT and some network file systems have no hard links.
            shutil.copyfile(source, partial)


def publish_folder(sources: Mapping[str, StrPath], folder: StrPath) -> None:
    """Show cached files, by their new names, as a dataset that holds nothing else."""
    final = Path(folder)
    partial = final.with_name(f".{final.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    for name, source in sources.items():
        publish(source, partial / name)
    shutil.rmtree(final, ignore_errors=True)
    partial.rename(final)
