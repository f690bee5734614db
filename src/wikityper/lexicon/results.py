"""Finding the results of an earlier run."""

from pathlib import Path

from wikityper.errors import UserError

_PLACES = {
    "aliases": ("names", "aliases.parquet"),
    "translations": ("names", "translations.parquet"),
    "contexts": ("contexts", "*.parquet"),
    "ner": ("ner", "*.parquet"),
}


def result_files(out: Path, table: str) -> list[Path]:
    target, pattern = _PLACES[table]
    if not (files := sorted((out / target).glob(pattern))):
        raise UserError(
            f"{out / target} has no results. Make them with `wikityper run --target {target}`, "
            "or name another results folder with --out."
        )
    return files
