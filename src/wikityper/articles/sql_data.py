"""The SQL tables of one wiki as the merge needs them. A table that was not given is an empty one."""

from collections.abc import Mapping

import polars as pl

from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.tables import scan


class SqlData:
    def __init__(self, paths: Mapping[str, StrPath]) -> None:
        self.paths = paths

    def __contains__(self, table: str) -> bool:
        return table in self.paths

    def rows(self, table: str, page_ids: pl.Series | None = None) -> pl.LazyFrame:
        rows = scan(self.paths[table])
        if page_ids is None:
            return rows
        # Dumps are in page order, so the range lets the reader skip most of the file.
        in_range = pl.col("page_id").is_between(page_ids.min() or 0, page_ids.max() or 0)
        return rows.filter(in_range).join(page_ids.to_frame("page_id").lazy(), "page_id", "semi", maintain_order="left")

    def categories(self, page_ids: pl.Series) -> pl.DataFrame:
        """`page_id` and `category`."""
        if "categorylinks" not in self:
            return pl.DataFrame(schema={"page_id": pl.Int64, "category": pl.String})
        links = self.rows("categorylinks", page_ids).collect(engine="streaming")
        by_id = pl.col("category").is_null() & pl.col("target_id").is_not_null()
        if "linktarget" in self:
            links = links.join(self.rows("linktarget").collect(), "target_id", "left", maintain_order="left")
            links = links.with_columns(pl.coalesce("category", "title"))
        elif links.select(by_id.any()).item():
            raise UserError("The categorylinks table names categories by id. Add the same dump's linktarget.sql.gz.")
        return links.select("page_id", "category").drop_nulls()

    def property(self, name: str, page_ids: pl.Series) -> pl.Series:
        """The value of a page property for each id, or null."""
        if "page_props" not in self:
            return pl.repeat(None, len(page_ids), dtype=pl.String, eager=True)
        values = self.rows("page_props", page_ids).filter(pl.col("name") == name).unique("page_id").collect()
        return page_ids.to_frame("page_id").join(values, "page_id", "left", maintain_order="left")["value"]

    def langlinks(self, page_ids: pl.Series, wiki: str | None = None) -> pl.DataFrame:
        """`page_id`, `wiki` and `title`."""
        if "langlinks" not in self:
            return pl.DataFrame(schema={"page_id": pl.Int64, "wiki": pl.String, "title": pl.String})
        links = self.rows("langlinks", page_ids)
        return (links.filter(pl.col("wiki") == wiki) if wiki else links).collect(engine="streaming")
