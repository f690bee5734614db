"""Fitting the typer to one wiki, on a capped and seeded sample of its pages.

The shipped model, if the language has one, and the evidence label the sample. A model on the wiki's own features learns
from the sure labels, and so picks up categories, templates and words that no shipped model has seen.
"""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import polars as pl
from scipy.sparse import csr_matrix

from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.tables import scan
from wikityper.typer.adapted import BASE, Adapted, fold_numbers
from wikityper.typer.correction import fit_correction
from wikityper.typer.evidence import Sources, numbered
from wikityper.typer.features.grammar import grammar_of
from wikityper.typer.features.groups import COLUMNS, article_groups
from wikityper.typer.features.matrix import extract
from wikityper.typer.linear import as_evidence, best_scale, fit_svm, log_softmax
from wikityper.typer.model import Model
from wikityper.wikis import database_name

LEAST_ACCURACY = 0.8
"""Below this estimate a run stops. docs/evaluation.md has the measurements behind it."""

_COST, _SURE, _LABELLED = 0.1, 0.7, 0.999
_ROUNDS = 3
# A shipped model is refined only from this many pages, and then keeps this share of the say.
_FEWEST_TO_REFINE, _SHIPPED_SHARE, _REFINED_SCALE = 3000, 0.5, 2.8


def adapt(
    sources: Sources,
    articles: Sequence[StrPath],
    english_scores: Sequence[StrPath],
    labels: pl.DataFrame,
    sample_size: int,
    seed: int,
) -> Adapted:
    """`labels` has the user's `entity` and `type`; `english_scores` are the typed pages of English, if it was given."""
    pages = sources.describe(_sample(sources, articles, labels, sample_size, seed))
    pages = pages.join(labels.select("entity", label="type"), "entity", "left", maintain_order="left")
    features = extract(pages, article_groups(grammar_of(sources.wiki)))
    shipped = sources.shipped.model(sources.wiki)
    vocabulary = features.vocabulary()
    if shipped:
        vocabulary = pl.concat(
            [shipped.vocabulary.join(vocabulary, vocabulary.columns, "anti", maintain_order="left"), vocabulary]
        )
    matrix = Model(vocabulary, np.empty(0)).matrix(features)
    evidence = sum(sources.evidence(pages).values(), np.zeros((len(pages), BASE)))
    twins = _english_twins(pages, english_scores)
    known = evidence + twins + as_evidence(numbered(pages["label"]), BASE, _LABELLED)
    if shipped:
        weights, scores = _refine(shipped.weights_for(vocabulary), matrix, known, pages)
    else:
        weights, scores = _learn(
            matrix, known, sum(sources.bridged(pages, "templates", "style").values(), known), pages
        )
    accuracy = float(np.exp(log_softmax(scores + known)).max(axis=1).mean()) if len(pages) else 1.0
    knows_base_types = bool(shipped) or accuracy >= LEAST_ACCURACY
    base = log_softmax((scores + evidence) * knows_base_types)
    correction, parents = fit_correction(matrix, base, pages["label"], pages["seeded"], sources.types)
    found = _found(pages, has_model=bool(shipped))
    if not knows_base_types and not parents.any():
        raise UserError(_too_little(sources.wiki, found, len(pages), accuracy))
    facts = {
        "types": sources.types,
        "folds": len(weights),
        "parents": parents.tolist(),
        "knows_base_types": knows_base_types,
    }
    facts |= {"pages": len(pages), "found": found, "estimated_accuracy": accuracy, "sources": asdict(sources)}
    return Adapted(Model(vocabulary, np.hstack([*weights, correction]), facts))


def _sample(sources: Sources, articles: Sequence[StrPath], labels: pl.DataFrame, size: int, seed: int) -> pl.DataFrame:
    """Up to `size` random pages, up to `size` labelled ones, and some of each type that the user seeded."""
    ids = scan(sources.entities).filter(wiki=sources.wiki).select("page_id", "entity").collect()
    groups = [(ids, size), (ids.join(labels, "entity", "semi", maintain_order="left"), size)]
    if sources.typed_categories:
        links = scan(articles).select("page_id", category="categories").explode("category")
        members = (
            links.join(scan(sources.typed_categories), "category")
            .select("page_id", "type")
            .unique()
            .collect(engine="streaming")
        )
        groups += [(members.filter(type=kind).sort("page_id"), size // 30) for kind in sources.types[BASE:]]
    random = np.random.default_rng(seed)
    chosen = pl.concat([group["page_id"].gather(random.permutation(len(group))[:most]) for group, most in groups])
    wanted = pl.col("page_id").is_in(chosen.implode())
    return pl.concat(scan(path).select("page_id", *COLUMNS).filter(wanted).collect() for path in articles).sort("title")


def _english_twins(pages: pl.DataFrame, english_scores: Sequence[StrPath]) -> np.ndarray:
    twins = np.zeros((len(pages), BASE), np.float32)
    if english_scores:
        wanted = pages.select(page_id="english_page").with_row_index()
        found = scan(english_scores).join(wanted.lazy(), "page_id").collect(engine="streaming")
        twins[found["index"].to_numpy()] = found["scores"].to_numpy()[:, :BASE]
    return twins


def _refine(
    shipped: np.ndarray, matrix: csr_matrix, known: np.ndarray, pages: pl.DataFrame
) -> tuple[list[np.ndarray], np.ndarray]:
    scores = matrix @ shipped
    if len(pages) < _FEWEST_TO_REFINE:
        return [shipped], scores
    local, local_scores = _cross_fit(matrix, scores + known, fold_numbers(pages, 3))
    share = (1 - _SHIPPED_SHARE) * _REFINED_SCALE
    return [
        _SHIPPED_SHARE * shipped + share * weights for weights in local
    ], _SHIPPED_SHARE * scores + share * local_scores


def _learn(
    matrix: csr_matrix, known: np.ndarray, belief: np.ndarray, pages: pl.DataFrame
) -> tuple[list[np.ndarray], np.ndarray]:
    """Expectation maximisation: the model and the evidence take turns at correcting each other."""
    folds = fold_numbers(pages, 8 if len(pages) < 10_000 else 3)
    for _ in range(_ROUNDS):
        weights, scores = _cross_fit(matrix, belief, folds)
        scale = best_scale(scores, known)
        belief = scale * scores + known
    return [scale * fold for fold in weights], scale * scores


def _cross_fit(matrix: csr_matrix, belief: np.ndarray, folds: np.ndarray) -> tuple[list[np.ndarray], np.ndarray]:
    """For each fold, an SVM on the sure pages of the others. Returns their weights and each page's held-out scores."""
    labels, is_sure = belief.argmax(axis=1), np.exp(log_softmax(belief)).max(axis=1) >= _SURE
    weights, scores = [], np.zeros_like(belief)
    for fold in range(int(folds.max(initial=0)) + 1):
        others = is_sure & (folds != fold)
        weights.append(fit_svm(matrix[others], labels[others], BASE, _COST))
        scores[folds == fold] = matrix[folds == fold] @ weights[-1]
    return weights, scores


def _found(pages: pl.DataFrame, has_model: bool) -> dict[str, int]:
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
    sources = f"{wiki}: labels for {facts['pages']:,} pages: {_listed(facts['found'])}."
    if not typer.knows_base_types:
        return f"{sources} That is too little for the six types, so only pages of your own types are typed."
    return f"{sources} Estimated accuracy {facts['estimated_accuracy']:.0%}."


def _listed(found: dict[str, int]) -> str:
    return ", ".join(f"{count:,} from {source}" for source, count in found.items()) or "none"


def _too_little(wiki: str, found: dict[str, int], pages: int, accuracy: float) -> str:
    return (
        f"The wiki {wiki} has too little evidence to be typed. Labels for its {pages:,} pages: {_listed(found)}. "
        f"That would give about {accuracy:.0%} accuracy, and the minimum is {LEAST_ACCURACY:.0%}. Add "
        f"{database_name(wiki)}-DATE-langlinks.sql.gz, or the English dump, or about 300 labels of your own "
        "with --labels (`wikityper label` writes a sheet to fill in), or seed categories with --seeds."
    )
