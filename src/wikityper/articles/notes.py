"""What a user should know about the files given for a wiki."""

from collections.abc import Sequence

import polars as pl

from wikityper.articles.index import WikiIndex
from wikityper.articles.sql_data import SqlData
from wikityper.files import StrPath
from wikityper.tables import scan
from wikityper.wikis import database_name

_WIKIDATA_TOOK_OVER = "2013-03-06"
_FEW_LINKS = 0.2
_ALSO_USEFUL = ("page_props", "categorylinks", "linktarget")


def missing_tables(wiki: str, index: WikiIndex, articles: Sequence[StrPath], sql: SqlData) -> str | None:
    if "langlinks" in sql or index.newest < _WIKIDATA_TOOK_OVER or not index.articles:
        return None
    if scan(articles).select((pl.col("langlinks").list.len() > 0).mean()).collect().item() >= _FEW_LINKS:
        return None
    also = [table for table in _ALSO_USEFUL if table not in sql]
    return (
        f"{wiki}: since 2013 the XML has no interlanguage links, so translations and joins across languages are "
        f"missing. Add {database_name(wiki)}-DATE-langlinks.sql.gz"
        + (f", and for best results the tables {', '.join(also)}." if also else ".")
    )
