"""Accuracy, precision, recall and F1, with 95% intervals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_Z = 1.96


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return "–" if np.isnan(self.value) else f"{100 * self.value:.1f} ({100 * self.low:.1f}–{100 * self.high:.1f})"


def confusion(gold: Sequence[str], predicted: Sequence[str | None], types: Sequence[str]) -> np.ndarray:
    """Gold types in rows, predictions in columns. A last column counts the pages without a prediction."""
    position = {name: index for index, name in enumerate(types)}
    counts = np.zeros((len(types), len(types) + 1), int)
    np.add.at(counts, ([position[name] for name in gold], [position.get(name or "", -1) for name in predicted]), 1)
    return counts


def proportion(hits: int, total: int) -> Estimate:
    """With Wilson's interval, which stays honest at 0 and 100%."""
    if not total:
        return Estimate(np.nan, np.nan, np.nan)
    share, weight = hits / total, _Z**2 / total
    centre = (share + weight / 2) / (1 + weight)
    margin = _Z * np.sqrt(share * (1 - share) / total + weight / (4 * total)) / (1 + weight)
    return Estimate(share, max(0.0, centre - margin), min(1.0, centre + margin))


def accuracy(counts: np.ndarray) -> Estimate:
    return proportion(int(np.trace(counts)), int(counts.sum()))


def precision_recall_f1(counts: np.ndarray, index: int) -> tuple[Estimate, Estimate, Estimate]:
    hits, predicted, gold = int(counts[index, index]), int(counts[:, index].sum()), int(counts[index].sum())
    # F1 is 2J / (1 + J), where J is the share of hits among the pages that are gold or predicted.
    jaccard = proportion(hits, predicted + gold - hits)
    return proportion(hits, predicted), proportion(hits, gold), Estimate(*(2 * j / (1 + j) for j in jaccard))
