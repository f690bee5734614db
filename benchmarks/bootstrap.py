"""Ten iterations of the bootstrap at the paper's scale, on made-up entities: python benchmarks/bootstrap.py"""

import time

import numpy as np
import polars as pl

from wikityper.bootstrap.stages import CANDIDATES, STATE, next_state
from wikityper.tables import conform

ENTITIES, CATEGORIES, LINKS = 2_200_000, 500_000, 9_000_000
TYPES = ["PER", "LOC", "ORG", "MISC"]
SEEDED_SHARE = 0.32


def generate() -> tuple[pl.DataFrame, pl.DataFrame]:
    """Few categories are large and most are small, and nine in ten of an entity's belong to its type."""
    rng = np.random.default_rng(0)
    types = rng.integers(len(TYPES), size=ENTITIES)
    entity = np.concatenate([np.arange(ENTITIES), rng.integers(ENTITIES, size=LINKS - ENTITIES)])
    kind = np.where(rng.random(LINKS) < 0.9, types[entity], rng.integers(len(TYPES), size=LINKS))
    rank = (rng.random(LINKS) ** 3 * (CATEGORIES // len(TYPES))).astype(int)
    links = pl.DataFrame({"entity": entity, "categories": rank * len(TYPES) + kind}).unique()
    candidates = links.group_by("entity").agg("categories").sort("entity").with_columns(held_out=False)
    seeded = pl.when(pl.Series(rng.random(ENTITIES) < SEEDED_SHARE))
    state = pl.select(
        type=seeded.then(pl.Series(TYPES).gather(types)), iteration=seeded.then(0), confidence=seeded.then(1.0)
    )
    return conform(candidates, CANDIDATES), conform(state, STATE)


if __name__ == "__main__":
    candidates, initial = generate()
    for measure in ("cosine", "dice"):
        state, wall, cpu = initial, time.perf_counter(), time.process_time()
        for iteration in range(1, 11):
            state = next_state(candidates, state, measure, 0.1, iteration)
        print(
            f"{measure}: {time.perf_counter() - wall:.1f} s, {time.process_time() - cpu:.1f} CPU s; "
            f"{initial['type'].count():,} to {state['type'].count():,} of {ENTITIES:,} entities typed"
        )
