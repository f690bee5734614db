"""Following redirects to their end."""

import polars as pl

from wikityper.wikitext.titles import has_section, without_section

_MOST_HOPS = 5


def follow(redirects: pl.DataFrame) -> pl.DataFrame:
    """From `title` and `redirect` to `title`, final `target` and `to_section`. Loops lead nowhere and are dropped."""
    target = pl.col("redirect")
    steps = redirects.select("title", target=without_section(target), to_section=has_section(target))
    # Few redirects lead to another, so the joins below need only those.
    onward = steps.filter(pl.col("title").hash().is_in(pl.col("target").hash().implode()))
    onward = onward.rename({"title": "target", "target": "next", "to_section": "next_to_section"})
    finished, moving = [], steps
    for _ in range(_MOST_HOPS):
        moving = moving.join(onward, "target", "left")
        finished.append(moving.filter(pl.col("next").is_null()).select(steps.columns))
        moving = moving.drop_nulls("next").select(
            "title", target="next", to_section=pl.col("to_section") | pl.col("next_to_section")
        )
    return pl.concat(finished).filter(pl.col("target") != "")


def redirected(rows: pl.DataFrame, column: str, categories: pl.DataFrame) -> pl.DataFrame:
    """Replace the category names in `column` by those they redirect to."""
    moves = categories.select(pl.col("title").alias(column), moved_to="redirect").drop_nulls()
    rows = rows.join(moves, column, "left", maintain_order="left")
    return rows.with_columns(pl.coalesce("moved_to", column).alias(column)).drop("moved_to")
