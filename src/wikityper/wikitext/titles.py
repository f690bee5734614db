"""Link targets to page titles, as MediaWiki reads them."""

import re
from urllib.parse import unquote

import polars as pl

from wikityper.wikitext.columns import decode_entities, each, where_matches

_QUALIFIER = r"\s+\(([^()]*)\)$"


def clean_targets(targets: pl.Series) -> pl.Series:
    """Decode and tidy link targets. Prefixes, sections and letter case are left as they are."""
    targets = decode_entities(where_matches(targets, "%[0-9A-Fa-f]{2}", each(_unquote)))
    return where_matches(targets, r"[^ -^`-~]|  |^[ :]| $", _tidy)


def _unquote(target: str) -> str:
    """No title holds a control character, so its escape stays as it is."""
    return unquote(re.sub("%(?=[01][0-9A-Fa-f])", "%25", target))


def _tidy(targets: pl.Series) -> pl.Series:
    return (
        targets.str.replace_all("[\u200e\u200f\u202a-\u202e]", "")
        .str.normalize("NFC")
        .str.replace_all(r"[\s_]{2,}|[\s_&&[^ ]]", " ")
        .str.strip_chars(" ")
        .str.strip_prefix(":")
        .str.strip_chars(" ")
    )


def capitalise(title: pl.Expr) -> pl.Expr:
    """Upper-case the first letter, except where MediaWiki does not: ß and its like, and Georgian."""
    first = title.str.head(1)
    upper = first.str.to_uppercase()
    unchanged = (upper.str.len_chars() != 1) | first.is_between(pl.lit("\u10d0"), pl.lit("\u10ff"))
    return pl.when(unchanged).then(title).otherwise(upper + title.str.slice(1))


def without_section(target: pl.Expr) -> pl.Expr:
    return target.str.replace(r"(?s) ?#.*", "")


def has_section(target: pl.Expr) -> pl.Expr:
    return target.str.contains(r"#\s*\S")


def page_title(target: pl.Expr, first_letter: bool = True) -> pl.Expr:
    """The title that a cleaned target leads to. It is empty for a link within the page."""
    title = without_section(target)
    return capitalise(title) if first_letter else title


def normalise(targets: pl.Series, first_letter: bool = True) -> pl.Series:
    """Titles from targets as they are written."""
    cleaned = clean_targets(targets).to_frame("target")
    return cleaned.select(page_title(pl.col("target"), first_letter)).to_series().alias(targets.name)


def without_qualifier(title: pl.Expr) -> pl.Expr:
    """ "Paris" for "Paris (Texas)"."""
    return title.str.replace(_QUALIFIER, "")


def qualifier(title: pl.Expr) -> pl.Expr:
    return title.str.extract(_QUALIFIER)
