"""The user's labels as the typer takes them."""

from collections.abc import Sequence

import polars as pl

from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.tables import LABELS, read


def entity_labels(paths: Sequence[StrPath]) -> pl.DataFrame:
    """`entity` and `type` for the labels outside the test split."""
    labels = (read(paths) if paths else LABELS.to_frame()).filter(pl.col("split") != "test")
    clashes = labels.filter(pl.col("type").n_unique().over("entity") > 1).sort("entity", "wiki")
    if len(clashes):
        pages = clashes.filter(entity=clashes["entity"][0]).select("wiki", "title", "type").rows()
        named = " and ".join(f"{wiki}:{title} ({kind})" for wiki, title, kind in pages)
        raise UserError(
            f"The labels give different types to {named}, which are pages of one subject. Give them one type."
        )
    return labels.select("entity", "type").unique()
