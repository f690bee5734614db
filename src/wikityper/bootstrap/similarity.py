"""Type vectors, the two similarity measures, and one iteration of the bootstrap (section 3.3).

Articles are the rows of a binary sparse matrix over categories. Types are numbered, and `UNTYPED` is -1.
"""

from typing import Literal

import numpy as np
from scipy.sparse import csr_matrix

Measure = Literal["cosine", "dice"]
UNTYPED = -1


def type_vectors(categories: csr_matrix, types: np.ndarray, type_count: int) -> np.ndarray:
    """How many articles of each type (columns) are in each category (rows): Figure 5."""
    membership = types[:, None] == np.arange(type_count)
    return categories.T @ membership.astype(np.float64)


def similarities(categories: csr_matrix, vectors: np.ndarray, measure: Measure) -> np.ndarray:
    """Each article's similarity to each type."""
    shared = categories @ vectors
    sizes = np.diff(categories.indptr)[:, None]  # For a binary vector, both its sum and its squared length.
    if measure == "cosine":
        divisor = np.sqrt(sizes) * np.sqrt((vectors**2).sum(axis=0))
    else:
        divisor = (sizes + vectors.sum(axis=0)) / 2
    return np.divide(shared, divisor, out=shared, where=divisor > 0)


def classify(scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The most similar type and its similarity. An article that shares no category with any type stays untyped."""
    if not scores.shape[1]:
        return np.full(len(scores), UNTYPED), np.zeros(len(scores))
    best = scores.argmax(axis=1)
    similarity = scores[np.arange(len(scores)), best]
    return np.where(similarity > 0, best, UNTYPED), similarity


def iterate(
    categories: csr_matrix, types: np.ndarray, is_open: np.ndarray, type_count: int, measure: Measure, count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The `count` open rows that are most similar to a type, their types, and that type's share of their similarity.

    Ties go to the earlier row.
    """
    rows = np.flatnonzero(is_open)
    scores = similarities(categories[rows], type_vectors(categories, types, type_count), measure)
    best, similarity = classify(scores)
    candidates = np.flatnonzero(similarity > 0)
    if len(candidates) > count:
        cut = np.partition(similarity[candidates], -count)[-count]
        candidates = candidates[similarity[candidates] >= cut]
    chosen = candidates[np.argsort(-similarity[candidates], kind="stable")[:count]]
    return rows[chosen], best[chosen], similarity[chosen] / scores[chosen].sum(axis=1)
