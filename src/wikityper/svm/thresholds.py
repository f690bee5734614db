"""Threshold adjustment (section 4): beta-gamma, and the mean of the folds' best thresholds."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import polars as pl

from wikityper.tables import schema

THRESHOLDS = schema(dataset=pl.String, type=pl.String, method=pl.String, folds=pl.Int32, theta=pl.Float64)
"""A page is positive when its score is at least `theta`. Without adjustment, that is 0."""
SWEPT_FOLDS = range(3, 11)
BETA_GAMMA, CROSS_VALIDATION = "beta-gamma", "cross-validation"


class Extremes(NamedTuple):
    theta_max: float
    theta_min: float
    rank: int
    """How many pages score at least `theta_max`."""


def extremes(scores: np.ndarray, is_positive: np.ndarray) -> Extremes:
    """The score with the highest F, and the one with the lowest F at or below it. Ties go to the higher score."""
    order = np.argsort(-scores, kind="stable")
    ranked, hits = scores[order], is_positive[order].cumsum()
    # No threshold separates equal scores.
    cuts = np.flatnonzero(np.append(ranked[1:] != ranked[:-1], True))
    f_measure = 2 * hits[cuts] / (cuts + 1 + hits[-1])
    best = f_measure.argmax()
    worst = best + f_measure[best:].argmin()
    return Extremes(float(ranked[cuts[best]]), float(ranked[cuts[worst]]), int(cuts[best]) + 1)


def cut_folds(is_positive: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Each page's fold. The folds' sizes differ by at most one, and so do their numbers of positives."""
    shuffled = np.random.default_rng(seed).permutation(len(is_positive))
    dealt = shuffled[np.argsort(~is_positive[shuffled], kind="stable")]
    return np.argsort(dealt) % folds


def beta_gamma(scores: np.ndarray, is_positive: np.ndarray, fold: np.ndarray) -> float:
    betas = []
    for inside in _masks(fold):
        own, rest = extremes(scores[inside], is_positive[inside]), extremes(scores[~inside], is_positive[~inside])
        span = rest.theta_min - rest.theta_max
        betas.append((own.theta_max - rest.theta_max) / span if span else 0.0)
    beta, whole = np.mean(betas), extremes(scores, is_positive)
    gamma = 1 / whole.rank
    alpha = beta + (1 - beta) * np.exp(-gamma * len(scores))
    return float(whole.theta_max + alpha * (whole.theta_min - whole.theta_max))


def cross_validation(scores: np.ndarray, is_positive: np.ndarray, fold: np.ndarray) -> float:
    return float(np.mean([extremes(scores[inside], is_positive[inside]).theta_max for inside in _masks(fold)]))


def _masks(fold: np.ndarray) -> np.ndarray:
    return np.unique(fold)[:, None] == fold


def sweep(scores: pl.DataFrame, fold_counts: Iterable[int], seed: int) -> pl.DataFrame:
    """`THRESHOLDS` from the validation pages. There is no row where a fold would have no positive."""
    rows, counts = [], sorted(set(fold_counts))
    for (dataset, kind), pages in scores.filter(split="validation").group_by("dataset", "type", maintain_order=True):
        values, is_positive = pages["score"].to_numpy(), pages["is_positive"].to_numpy()
        for folds in (count for count in counts if count <= is_positive.sum()):
            fold = cut_folds(is_positive, folds, seed)
            for method, adjust in ((BETA_GAMMA, beta_gamma), (CROSS_VALIDATION, cross_validation)):
                rows.append((dataset, kind, method, folds, adjust(values, is_positive, fold)))
    return pl.DataFrame(rows, THRESHOLDS, orient="row")
