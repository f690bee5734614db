"""Connected components that never hold two pages of one wiki."""

import numpy as np
import polars as pl
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components


def one_page_a_wiki(wikis: np.ndarray, edges: pl.DataFrame) -> np.ndarray:
    """A component number for each node, from each node's wiki and the edges `node`, `other`, `weight`."""
    pairs = edges.group_by(a=pl.min_horizontal("node", "other"), b=pl.max_horizontal("node", "other"))
    edges = _unrivalled(pairs.agg(pl.col("weight").sum()), wikis)
    component = _components(len(wikis), edges)
    slots = pl.Series(component.astype(np.int64) * (int(wikis.max(initial=0)) + 1) + wikis)
    conflicted = np.isin(component, component[slots.is_duplicated().to_numpy()])[edges["a"].to_numpy()]
    if not conflicted.any():
        return component
    return _components(len(wikis), pl.concat([edges.filter(~conflicted), _strongest(edges.filter(conflicted), wikis)]))


def _unrivalled(edges: pl.DataFrame, wikis: np.ndarray) -> pl.DataFrame:
    """Drop an edge if one of its ends has another into the same wiki that is as strong: either may be wrong."""
    edges = edges.with_row_index("edge")
    ends = pl.concat([edges.select("edge", "weight", node=near, far=far) for near, far in ("ab", "ba")])
    slot = pl.col("node").cast(pl.Int64) * (int(wikis.max(initial=0)) + 1) + pl.Series(wikis[ends["far"].to_numpy()])
    rivals = ends.with_columns(slot=slot).filter(pl.col("slot").is_duplicated())
    beaten = rivals.filter(pl.col("weight").rank("max", descending=True).over("slot") > 1)
    return edges.join(beaten, "edge", "anti").drop("edge")


def _components(count: int, edges: pl.DataFrame) -> np.ndarray:
    graph = coo_matrix((np.ones(len(edges), bool), (edges["a"].to_numpy(), edges["b"].to_numpy())), (count, count))
    return connected_components(graph, directed=False)[1]


def _strongest(edges: pl.DataFrame, wikis: np.ndarray) -> pl.DataFrame:
    """Where a chain through several wikis comes back to another page, add edges by strength while they fit."""
    edges = edges.sort("weight", "a", "b", descending=[True, False, False])
    groups: dict[int, dict[int, int]] = {}
    fits = []
    for a, b in edges.select("a", "b").iter_rows():
        first, second = (groups.setdefault(node, {wikis[node]: node}) for node in (a, b))
        fits.append(first.keys().isdisjoint(second))
        if fits[-1]:
            first |= second
            groups |= dict.fromkeys(second.values(), first)
    return edges.filter(pl.Series(fits))
