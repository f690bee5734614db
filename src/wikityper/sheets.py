"""Tables that are meant for a spreadsheet, where a title such as "=Love" must stay text."""

from pathlib import Path

import polars as pl

from wikityper.files import StrPath, atomic


def guarded(text: pl.Expr) -> pl.Expr:
    """Put an apostrophe before what a spreadsheet would run. Label files are read with it taken off again."""
    return text.str.replace(r"^([=+\-@'\t\r])", "'$1")


def write_sheet(table: pl.DataFrame, path: StrPath) -> None:
    """CSV if the name ends so, else TSV. The byte order mark makes Excel read it as UTF-8."""
    separator = "," if Path(path).suffix.lower() == ".csv" else "\t"
    with atomic(path) as partial:
        table.with_columns(guarded(pl.col(pl.String))).write_csv(partial, separator=separator, include_bom=True)
