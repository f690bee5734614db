"""The schemas of the lexicon's tables. docs/lexicon.md describes the columns of the results."""

import polars as pl

from wikityper.tables import NOT_ENTITIES, schema

DATES_KEY = "dump_dates"
"""In a result's Parquet metadata: a JSON object from wiki to date."""

LINK, SECTION_LINK, BOLD_SPAN, ITALIC_SPAN, HOLE_SPAN = range(5)
SPAN = pl.Struct({"kind": pl.UInt8, "start": pl.Int32, "end": pl.Int32, "title": pl.String})

PARAGRAPHS = schema(
    page_id=pl.Int64,
    revision_id=pl.Int64,
    page_title=pl.String,
    paragraph=pl.Int32,
    is_item=pl.Boolean,
    is_see_also=pl.Boolean,
    text=pl.String,
    spans=pl.List(SPAN),
)
"""The prose of a shard, in the dump's order. Offsets count code points."""

CLAIMS = schema(title=pl.String, name=pl.String, is_name=pl.Boolean)
"""What pages say about names: an article's bold `name`, or whether a redirect's templates call it a name."""

TITLE_INDEX = schema(
    title=pl.String,
    entity_id=pl.String,
    type=pl.String,
    confidence=pl.Float64,
    entity_name=pl.String,
    bold_names=pl.List(pl.String),
    is_redirect=pl.Boolean,
    title_is_name=pl.Boolean,
)
"""Each article and redirect, with the facts of the article that it leads to."""

TRANSLATIONS = schema(
    entity_id=pl.String, type=pl.String, language=pl.String, name=pl.String, title=pl.String, confidence=pl.Float64
)

SOURCES = ("title", "redirect", "bold", "anchor", "disambiguation")
"""Where a name was found, the strongest evidence first."""

ALIASES = schema(
    wiki=pl.String,
    name=pl.String,
    entity_id=pl.String,
    type=pl.String,
    source=pl.String,
    count=pl.Int64,
    share=pl.Float64,
    named_share=pl.Float64,
    sources=pl.List(pl.String),
    confidence=pl.Float64,
    key=pl.String,
)

CONTEXTS = schema(
    wiki=pl.String,
    page_id=pl.Int64,
    revision_id=pl.Int64,
    paragraph=pl.Int32,
    entity_id=pl.String,
    entity_name=pl.String,
    type=pl.String,
    confidence=pl.Float64,
    surface=pl.String,
    start=pl.Int32,
    end=pl.Int32,
    is_complete=pl.Boolean,
    text=pl.String,
)

TAGGED = schema(
    page_id=pl.Int64,
    revision_id=pl.Int64,
    title=pl.String,
    tokens=pl.List(pl.String),
    tags=pl.List(pl.String),
    confidence=pl.Float64,
)
SENTENCES = schema(wiki=pl.String, **TAGGED, split=pl.String)
SPLITS = ("train", "dev", "test")

IS_ENTITY = ~pl.col("type").is_in(NOT_ENTITIES)
"""Null, which a filter drops, where the type is unknown."""
