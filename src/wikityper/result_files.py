"""Finding the results of an earlier run."""

from pathlib import Path

from wikityper.errors import UserError

# Each table's target, and its files under the results folder.
_PLACES = {
    "types": ("types", "types.parquet"),
    "articles": ("articles", "articles/*.parquet"),
    "aliases": ("names", "names/aliases.parquet"),
    "translations": ("names", "names/translations.parquet"),
    "contexts": ("contexts", "contexts/*.parquet"),
    "ner": ("ner", "ner/*.parquet"),
}


def result_files(out: Path, table: str) -> list[Path]:
    target, pattern = _PLACES[table]
    if not (files := sorted(out.glob(pattern))):
        raise UserError(
            f"{out / pattern.partition('/')[0]} has no results. Make them with `wikityper run --target {target}`, "
            "or name another results folder with --out."
        )
    return files


def staleness(out: Path, target: str) -> str | None:
    """A warning if the articles were typed again after `target` was built."""
    types = out / "types.parquet"
    built = [file.stat().st_mtime for file in (out / target).glob("*.parquet")]
    if built and types.exists() and max(built) < types.stat().st_mtime:
        return f"{target}/ is from an earlier run than types.parquet. Repeat the last run with --target {target}."
    return None


def target_of(table: str) -> str:
    return _PLACES[table][0]
