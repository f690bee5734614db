"""MAIN, SUB and their variants (section 5)."""

from typing import NamedTuple

import numpy as np
import polars as pl

from wikityper.svm.words import THIRTEEN_LANGUAGES
from wikityper.tables import PAGE, conform, schema

SVM_TYPES = ("PER", "LOC", "ORG")
EXAMPLES = schema(
    wiki=pl.String, page_id=pl.Int64, entity=pl.UInt32, type=pl.String, split=pl.String, collection=pl.String
)
"""The pages of MAIN and of SUB. A linked page has the type and the split of its English page."""

_ENGLISH = pl.col("wiki") == "en"
_STEMMED = pl.col("wiki").is_in(THIRTEEN_LANGUAGES)
_LANGUAGES = {"E": _ENGLISH, "EM": _ENGLISH | _STEMMED, "M": _STEMMED, "EM+": pl.lit(True), "M+": ~_ENGLISH}


class Dataset(NamedTuple):
    collection: str
    variant: str

    def __str__(self) -> str:
        return f"{self.collection}-{self.variant}"

    def pages(self, examples: pl.DataFrame) -> pl.DataFrame:
        return examples.filter(_LANGUAGES[self.variant], collection=self.collection)


DATASETS = {
    "MAIN": [Dataset("MAIN", variant) for variant in ("E", "EM", "EM+")],
    "SUB": [Dataset("SUB", variant) for variant in _LANGUAGES],
}
WHOLE_WIKI = Dataset("MAIN", "EM+")
"""The paper's choice for typing a whole wiki."""


def choose_examples(labels: pl.DataFrame, entities: pl.LazyFrame, main_pages: int, seed: int) -> pl.DataFrame:
    """`EXAMPLES`. MAIN is drawn from the randomly sampled labels alone."""
    english = labels.filter(_ENGLISH).sort("page_id")
    pages = entities.select(*PAGE, "entity").join(english.lazy().select("entity", "type", "split"), "entity").collect()
    random = english.filter(sample="random")["entity"]
    members = {
        "MAIN": random.gather(np.random.default_rng(seed).permutation(len(random))[:main_pages]),
        "SUB": pages.filter(_STEMMED)["entity"],
    }
    chosen = pl.concat(
        pages.filter(pl.col("entity").is_in(numbers.implode())).with_columns(collection=pl.lit(name))
        for name, numbers in members.items()
    )
    return conform(chosen, EXAMPLES).sort("collection", *PAGE)


def subjects(examples: pl.DataFrame, collection: str) -> pl.DataFrame:
    """One row an example: its English page."""
    return examples.filter(_ENGLISH, collection=collection)


def why_empty(examples: pl.DataFrame, dataset: Dataset) -> str | None:
    """Why a dataset does not exist on these dumps."""
    if examples.is_empty():
        return "No label names an English article of these dumps. Give an English dump and labels for it (--labels)."
    if dataset.collection == "MAIN" and subjects(examples, "MAIN").is_empty():
        return "No label of an English article is marked as randomly sampled."
    pages = dataset.pages(examples)
    if pages.is_empty() or (dataset.variant != "E" and pages.filter(~_ENGLISH).is_empty()):
        among = "another language" if dataset == WHOLE_WIKI else "one of the paper's 13 languages"
        return f"No labelled English page has a linked page in {among} among these dumps."
    return None


def why_untrainable(examples: pl.DataFrame, collection: str, kind: str) -> str | None:
    is_positive = subjects(examples, collection).filter(split="train")["type"] == kind
    if is_positive.any() and not is_positive.all():
        return None
    return f"The training split of {collection} has {'only' if is_positive.any() else 'no'} {kind} pages."


def why_no_classifier(examples: pl.DataFrame) -> str | None:
    """Why not even one type can be learned from MAIN."""
    reasons = [why_untrainable(examples, "MAIN", kind) or "" for kind in SVM_TYPES]
    return why_empty(examples, Dataset("MAIN", "E")) or (" ".join(reasons) if all(reasons) else None)
