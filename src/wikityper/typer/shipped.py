"""The folder of trained models: one a language, the bridge, typed English titles, and what they were trained on."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from wikityper.bundle import RESOURCES
from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.tables import read, scan, schema
from wikityper.typer.model import Model

BRIDGE, ENGLISH_TITLES, TRAINED_ON = "bridge.parquet", "english-titles.parquet", "trained-on.parquet"
TYPED_TITLES = schema(title=pl.String, type=pl.String)
TRAINING_PAGES = schema(wiki=pl.String, title=pl.String)


@dataclass(frozen=True)
class Shipped:
    folder: Path

    @classmethod
    def at(cls, folder: StrPath | None = None) -> "Shipped":
        """The models in `folder`, or those that come with wikityper."""
        path = Path(folder or RESOURCES / "models")
        if not (path / BRIDGE).is_file():
            raise UserError(f"{path} lacks {BRIDGE}. Set typer.models to a folder that the `models` target wrote.")
        return cls(path)

    def model(self, wiki: str) -> Model | None:
        path = self.folder / model_name("en" if wiki == "simple" else wiki)
        return Model.load(path) if path.exists() else None

    def bridge(self) -> Model:
        return Model.load(self.folder / BRIDGE)

    def english_titles(self) -> pl.DataFrame:
        return read(self.folder / ENGLISH_TITLES)


def model_name(wiki: str) -> str:
    return f"{wiki}.model.parquet"


def trained_on(pages: pl.DataFrame, folder: StrPath | None = None) -> pl.Series:
    """Whether the models saw a label for each of `pages` (`wiki`, `title`, `entity_id`), or for a twin among them."""
    seen = scan(Shipped.at(folder).folder / TRAINED_ON).with_columns(seen=True).collect()
    marked = pages.join(seen, ["wiki", "title"], "left", maintain_order="left")
    return marked.select(pl.col("seen").any().over("entity_id")).to_series()
