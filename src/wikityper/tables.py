"""The schemas of the Parquet files in which the stages meet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

import polars as pl

from wikityper.files import StrPath, atomic

NOT_ENTITIES = ("NON", "DAB")
PAGE = ["wiki", "page_id"]
"""The key of an article."""

_TEXTS = pl.List(pl.String)
_LANGLINKS = pl.List(pl.Struct({"wiki": pl.String, "title": pl.String}))
_PAGE = {"wiki": pl.String, "page_id": pl.Int64, "title": pl.String}


def schema(**columns: pl.DataType | type[pl.DataType]) -> pl.Schema:
    return pl.Schema(columns)


PARSED_ARTICLES = schema(
    **_PAGE,
    revision_id=pl.Int64,
    timestamp=pl.String,
    lead=pl.String,
    opening=pl.String,
    name_style=pl.String,
    short_description=pl.String,
    categories=_TEXTS,
    templates=_TEXTS,
    infobox=pl.String,
    infobox_attributes=_TEXTS,
    persondata_attributes=_TEXTS,
    sections=_TEXTS,
    langlinks=_LANGLINKS,
    is_disambiguation=pl.Boolean,
    capitalised_uses=pl.Int32,
    lowercase_uses=pl.Int32,
)
"""An article as its wikitext alone describes it."""

ARTICLES = schema(**PARSED_ARTICLES, hidden_categories=_TEXTS, wikidata_id=pl.String)
"""An article with what the SQL tables and the category pages add."""

OTHER_PAGES = schema(
    page_id=pl.Int64,
    namespace=pl.Int32,
    title=pl.String,
    revision_id=pl.Int64,
    timestamp=pl.String,
    redirect=pl.String,
    categories=_TEXTS,
    english=pl.String,
    hidden=pl.Boolean,
)
"""Redirects, category pages and templates. `redirect` is the target, with its section if it has one."""

TITLES = schema(title=pl.String, target=pl.String, page_id=pl.Int64, is_redirect=pl.Boolean, to_section=pl.Boolean)
"""Each article and redirect of a wiki. `target` is where it finally leads; `page_id` is null if that page is absent."""

CATEGORIES = schema(title=pl.String, parents=_TEXTS, redirect=pl.String, english=pl.String, hidden=pl.Boolean)

TEMPLATES = schema(title=pl.String, english=pl.String)

SUPERSEDED = schema(shard=pl.String, page_id=pl.Int64, revision_id=pl.Int64, row=pl.UInt32)
"""Articles that the given files hold a second time, in a revision at least as new."""

ENTITIES = schema(**_PAGE, entity=pl.UInt32, entity_id=pl.String, english_title=pl.String)
"""One row an article, sorted by wiki and page id. `entity` numbers the entities from 0 without gaps."""

LABELS = schema(**_PAGE, entity=pl.UInt32, type=pl.String, sample=pl.String, split=pl.String, reconstructed=pl.Boolean)
"""The labels that found their page."""

TYPES = schema(**_PAGE, type=pl.String, confidence=pl.Float64, entity_id=pl.String, source=pl.String)
"""One row an article, sorted by wiki and page id."""


def conform(table: pl.DataFrame, columns: pl.Schema) -> pl.DataFrame:
    return table.select(pl.col(name).cast(dtype) for name, dtype in columns.items())


def write_table(table: pl.DataFrame, columns: pl.Schema, path: StrPath) -> None:
    with atomic(path) as partial:
        conform(table, columns).write_parquet(partial, compression_level=1)


def scan(paths: Iterable[StrPath] | StrPath) -> pl.LazyFrame:
    """Scan Parquet files by their literal names: a user's folder may have brackets or an equals sign in its own."""
    names = (
        [str(path) for path in paths] if isinstance(paths, Iterable) and not isinstance(paths, str) else [str(paths)]
    )
    return pl.scan_parquet(names, glob=False, hive_partitioning=False)


def read(paths: Iterable[StrPath] | StrPath) -> pl.DataFrame:
    return scan(paths).collect()


class Append(Protocol):
    def __call__(self, table: pl.DataFrame) -> None: ...


@contextmanager
def table_writer(columns: pl.Schema, path: StrPath) -> Iterator[Append]:
    """Write a cache of text batch by batch, in flat memory."""
    import pyarrow.parquet as pq  # Slow to import, and most jobs do without it.

    arrow_schema = columns.to_frame().to_arrow().schema
    options = {"compression": "zstd", "use_dictionary": False, "write_statistics": False}
    with atomic(path) as partial, pq.ParquetWriter(partial, arrow_schema, **options) as writer:
        yield lambda table: writer.write_table(conform(table, columns).to_arrow())
