"""Accuracy, precision, recall and F1, with 95% intervals."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

RESAMPLES = 10_000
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


class Difference(NamedTuple):
    value: float
    low: float
    high: float
    differing: int
    """The pages on which the two systems disagree."""


def is_significantly_better(correct: np.ndarray, baseline_correct: np.ndarray) -> bool:
    """A two-sided paired t-test over pages, at p ≤ 0.05."""
    from scipy.special import stdtr  # Slow to import, and most callers do without it.

    gains = correct.astype(int) - baseline_correct
    if len(gains) < 2 or gains.mean() <= 0:
        return False
    error = gains.std(ddof=1) / np.sqrt(len(gains))
    return not error or bool(2 * stdtr(len(gains) - 1, -gains.mean() / error) <= 0.05)


def paired_difference(
    gold: np.ndarray, first: np.ndarray, second: np.ndarray, measure: str, seed: int, level: float = 0.95
) -> Difference:
    """The first system's mean `recall` or `F1` over the types, less the second's, with a bootstrap interval.

    The arrays are boolean, with a row for each page and a column for each type. Both systems get the same resamples.
    """
    # Pages with the same gold type and answers are interchangeable, so it is enough to draw how many there are of each.
    kinds, counts = np.unique(np.stack([gold, first, second], axis=1), axis=0, return_counts=True)
    draws = np.vstack([counts, np.random.default_rng(seed).multinomial(len(gold), counts / len(gold), RESAMPLES)])

    def mean_score(predicted: np.ndarray) -> np.ndarray:
        hits, positives = draws @ (kinds[:, 0] & predicted), draws @ kinds[:, 0]
        divisor = positives if measure == "recall" else (positives + draws @ predicted) / 2
        return (hits / np.maximum(divisor, 0.5)).mean(axis=1)

    differences = (mean_score(kinds[:, 1]) - mean_score(kinds[:, 2])).round(12)
    low, high = np.quantile(differences[1:], [(1 - level) / 2, (1 + level) / 2])
    return Difference(float(differences[0]), float(low), float(high), int((first != second).any(axis=1).sum()))
