"""The strongest evidence for a page's type."""

from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.sparse import csr_matrix

from wikityper.typer.adapted import BASE, Adapted
from wikityper.typer.evidence import Sources
from wikityper.typer.features.grammar import grammar_of
from wikityper.typer.features.groups import COLUMNS, article_groups
from wikityper.typer.features.matrix import CONSTANT, extract
from wikityper.typer.scoring import OWN_SEED_WEIGHT

_WEAKEST = 0.05


class Evidence(NamedTuple):
    kind: str
    """A feature group, such as `category head`, or an outside source, such as `English title`."""
    value: str
    weight: float
    """In log-odds, for the type against the average of the others. Negative evidence speaks against it."""

    def __str__(self) -> str:
        return f"{self.kind}: {self.value}" if self.value else self.kind


def explain(typer: Adapted, sources: Sources, articles: pl.LazyFrame, typed: pl.DataFrame) -> list[list[Evidence]]:
    """For each of the `typed` pages (`page_id`, `type`) of one wiki, its evidence from the strongest down."""
    wanted = pl.col("page_id").is_in(typed["page_id"].to_list())
    pages = articles.filter(wanted, wiki=sources.wiki).select("page_id", *COLUMNS).collect()
    pages = sources.describe(typed.select("page_id", "type").join(pages, "page_id", maintain_order="left"))
    matrix = typer.model.matrix(extract(pages, article_groups(grammar_of(sources.wiki))))
    outside, folds = sources.evidence(pages), typer.folds_of(pages)
    explained = []
    for row, page in enumerate(pages.iter_rows(named=True)):
        kind = typer.types.index(page["type"])
        base = contrast(kind, BASE) if kind < BASE else _refined(typer, kind)
        columns = matrix[row].indices
        weights = typer.base_weights(folds[row])[columns] @ base
        weights += typer.correction[columns] @ contrast(kind, len(typer.types))
        named = {"English title": page["english_title"], "list of English titles": page["english_title"]}
        others = [Evidence(name, named.get(name) or "", float(scores[row] @ base)) for name, scores in outside.items()]
        if kind >= BASE and page["seeded"] == page["type"]:
            others.append(Evidence("seeds", "", OWN_SEED_WEIGHT))
        explained.append(ranked(feature_evidence(typer.model.vocabulary, matrix[row], weights) + others))
    return explained


def _refined(typer: Adapted, kind: int) -> np.ndarray:
    """What speaks for the types that a user's own refines speaks for it too."""
    parents = np.flatnonzero(typer.model.facts["parents"][kind - BASE]).tolist()
    return (
        sum((contrast(parent, BASE) for parent in parents), np.zeros(BASE))
        / max(1, len(parents))
        * typer.knows_base_types
    )


def feature_evidence(vocabulary: pl.DataFrame, row: csr_matrix, weights: np.ndarray) -> list[Evidence]:
    """`weights` has one number for each of the row's features."""
    features = zip(vocabulary[row.indices].rows(), row.data * weights, strict=True)
    return [Evidence(group, token, float(weight)) for (group, token), weight in features if group != CONSTANT]


def ranked(evidence: list[Evidence]) -> list[Evidence]:
    return sorted((item for item in evidence if abs(item.weight) >= _WEAKEST), key=lambda item: (-item.weight, item))


def contrast(kind: int, count: int) -> np.ndarray:
    return np.where(np.arange(count) == kind, 1, -1 / (count - 1))
