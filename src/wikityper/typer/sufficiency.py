"""Whether a wiki has enough evidence to be typed, and telling the user what it has."""

import numpy as np
import polars as pl

from wikityper.type_names import TYPE_NAMES
from wikityper.typer.adapted import Adapted
from wikityper.wikis import database_name

LEAST_ACCURACY, FEWEST_LABELS = 0.8, 150
"""Below these a run stops. docs/evaluation.md has the measurements behind it."""


def is_enough(pages: pl.DataFrame, known: np.ndarray, accuracy: float) -> bool:
    """The estimate of accuracy means something only if enough pages have evidence, and no one type supplies it all."""
    sources = pl.col("english_title", "listed", "english_page").is_not_null()
    given = pl.col("label", "seeded").is_in(TYPE_NAMES).fill_null(False)
    reached = pages.select(pl.any_horizontal(sources, given, pl.col("english_categories").list.len() > 0)).to_series()
    by_type = np.bincount(known[reached.to_numpy()].argmax(axis=1))
    is_broad = 2 * reached.sum() >= len(pages) or np.minimum(by_type, FEWEST_LABELS / 3).sum() >= FEWEST_LABELS
    return bool(is_broad and accuracy >= LEAST_ACCURACY)


def count_sources(pages: pl.DataFrame, has_model: bool) -> dict[str, int]:
    """How many sampled pages each source of labels reaches."""
    alone = pl.col("english_page").is_null()
    counts = {"your labels": pl.col("label").count(), "your seeds": pl.col("seeded").count()}
    if "english_categories" in pages.columns:
        counts |= {
            "English pages": pl.col("english_page").count(),
            "the title list": (alone & pl.col("listed").is_not_null()).sum(),
            "English titles": (alone & pl.col("listed").is_null() & pl.col("english_title").is_not_null()).sum(),
            "English category names": (alone & (pl.col("english_categories").list.len() > 0)).sum(),
        }
    found = {source: count for source, count in pages.select(**counts).row(0, named=True).items() if count}
    return ({"the shipped model": len(pages)} if has_model else {}) | found


def describe(wiki: str, typer: Adapted) -> str:
    """One line for the run's summary."""
    facts = typer.model.facts
    sources = f"{wiki}: training labels: {_listed(facts['found'])}."
    if not typer.knows_base_types:
        return f"{sources} That is too little for the six types, so only pages of your own types are typed."
    of_which = " of the six types" if len(typer.types) > len(TYPE_NAMES) else ""
    return f"{sources} Estimated accuracy{of_which} {min(facts['estimated_accuracy'], 0.99):.0%}."


def _listed(found: dict[str, int]) -> str:
    return ", ".join(f"{count:,} from {source}" for source, count in found.items()) or "none"


def too_little(wiki: str, found: dict[str, int], pages: int) -> str:
    return (
        f"The wiki {wiki} has too little evidence to be typed. Labels for its {pages:,} pages: {_listed(found)}. "
        f"It takes {FEWEST_LABELS} of mixed types, and enough for an estimated accuracy of {LEAST_ACCURACY:.0%}. Add "
        f"{database_name(wiki)}-DATE-langlinks.sql.gz, the English dump, seed categories with --seeds, or about 300 "
        "labels with --labels (`wikityper label` writes a sheet to fill in)."
    )
