"""Small column operations that the wikitext steps share."""

import html
import re
from collections.abc import Callable, Iterable

import polars as pl

_ENTITY = re.compile(r"&(?:#[xX][0-9a-fA-F]{1,6}|#\d{1,7}|[A-Za-z][A-Za-z0-9]{1,30});")


def where_matches(texts: pl.Series, pattern: str, change: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """Apply a costly step only to the few texts that need it."""
    rows = texts.str.contains(pattern).arg_true()
    return texts.clone().scatter(rows, change(texts.gather(rows))) if len(rows) else texts


def each(function: Callable[[str], str]) -> Callable[[pl.Series], pl.Series]:
    return lambda texts: pl.Series([function(text) for text in texts.to_list()], dtype=pl.String)


def decode_entities(texts: pl.Series) -> pl.Series:
    # `html.unescape` alone would also decode "&copy" and "&para" without their semicolon, which MediaWiki does not.
    return where_matches(texts, _ENTITY.pattern, each(lambda text: _ENTITY.sub(lambda m: html.unescape(m[0]), text)))


def any_of(words: Iterable[str]) -> str:
    """A regex group for prefixes as editors type them: in any case, with underscores or spaces."""
    return "(?i:" + "|".join(pl.escape_regex(word).replace(" ", "[ _]+") for word in words) + ")"


def flatten(lists: pl.Series, name: str) -> pl.DataFrame:
    """One row an item, with the `row` of its list."""
    return lists.alias(name).to_frame().with_row_index("row").explode(name).drop_nulls(name)


def regroup(items: pl.DataFrame, value: pl.Expr, height: int) -> pl.Series:
    """The inverse of `flatten`: a list for each of `height` rows."""
    lists = items.group_by("row", maintain_order=True).agg(value.alias("items"))
    rows = pl.int_range(height, dtype=pl.UInt32, eager=True).to_frame("row")
    return rows.join(lists, "row", "left", maintain_order="left")["items"].fill_null([])
