"""Teaching the typer the user's labels, and types of the user's own."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy.sparse import csr_matrix

from wikityper.typer.adapted import BASE, with_own_types
from wikityper.typer.evidence import numbered
from wikityper.typer.linear import fit_softmax

_PENALTY = 1.0
_PARENT_SHARE = 0.15
# How much the unlabelled pages of a type's parents weigh against its examples. Some of them are of that type, too.
_UNLABELLED_WEIGHT = 0.7


def fit_correction(
    matrix: csr_matrix, base: np.ndarray, labels: pl.Series, seeded: pl.Series, types: Sequence[str]
) -> tuple[np.ndarray, np.ndarray]:
    """Weights to add to the `base` log-probabilities, and for each own type, which base types it refines."""
    given, from_seeds = numbered(labels, types), numbered(seeded, types)
    given = np.where((given < 0) & (from_seeds >= BASE), from_seeds, given)
    belief = np.exp(base)
    examples = [belief[given == own] for own in range(BASE, len(types))]
    parents = np.array([rows.sum(axis=0) > _PARENT_SHARE * len(rows) for rows in examples], float).reshape(-1, BASE)
    if (given < 0).all():
        return np.zeros((matrix.shape[1], len(types)), np.float32), parents
    offset = with_own_types(base, parents)
    targets = (given[:, None] == np.arange(len(types))).astype(float)
    if not parents.any():
        return fit_softmax(matrix[given >= 0], targets[given >= 0], offset[given >= 0], _PENALTY), parents
    # Users often give only examples of their type. Unlabelled pages stand in for the rest, lightly at first; those
    # that then look like the type are left out, and the others weigh more.
    unlabelled = belief * (given < 0)[:, None]
    counts = targets[:, BASE:].sum(axis=0)
    weight = min(
        1.0, _UNLABELLED_WEIGHT * float(np.min(counts[counts > 0] / (1 + parents @ unlabelled.sum(axis=0))[counts > 0]))
    )
    targets[:, :BASE] += weight * unlabelled
    return fit_softmax(matrix, targets, offset, _PENALTY), parents
