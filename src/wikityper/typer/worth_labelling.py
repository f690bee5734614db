"""Choosing the pages whose labels would teach the typer most."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from wikityper.tables import PAGE, TYPES
from wikityper.wikis import page_url

_POOL = 5


def worth_labelling(
    articles: pl.LazyFrame, types: pl.LazyFrame | None, wikis: Sequence[str], count: int
) -> pl.DataFrame:
    """The least certain pages, varied in kind and one an entity. Where there are no types yet, a random draw."""
    listed = articles.filter(pl.col("wiki").is_in(wikis)).select(*PAGE, "title")
    known = (TYPES.to_frame().lazy() if types is None else types).drop("title")
    pages = (
        listed.join(known, PAGE, "left", maintain_order="left").filter(pl.col("source").ne_missing("label")).collect()
    )
    pages = pages.with_columns(draw=np.random.default_rng(0).random(len(pages)))
    pages = pages.sort(pl.col("confidence").fill_null(0), pl.col("wiki") != "en", "draw")
    pages = pages.filter(pl.col("entity_id").is_null() | pl.col("entity_id").is_first_distinct()).head(_POOL * count)
    details = articles.select(*PAGE, "opening", kind=pl.coalesce("infobox", pl.col("categories").list.first()))
    pool = pages.lazy().join(details, PAGE, maintain_order="left").collect(engine="streaming")
    # A tenth asteroid teaches less than a first lighthouse, so each repeat of a kind moves down the list.
    repeats = pl.when(pl.col("kind").is_not_null()).then(pl.int_range(pl.len()).over("kind")).otherwise(0)
    chosen = pool.sort(pl.int_range(pl.len()) + repeats * count / 10, maintain_order=True).head(count)
    return chosen.select(
        "wiki",
        "title",
        type=pl.lit(None, pl.String),
        suggestion="type",
        confidence=pl.col("confidence").round(2),
        lead=pl.col("opening").str.replace_all(r"\s+", " "),
        url=pl.Series([page_url(*page) for page in chosen.select("wiki", "title").rows()], dtype=pl.String),
    )
