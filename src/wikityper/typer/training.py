"""Building the shipped models from labelled articles. The test split enters none of them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.tables import PAGE, TYPE_NAMES, scan, write_table
from wikityper.typer import shipped
from wikityper.typer.bridge import views
from wikityper.typer.evidence import numbered
from wikityper.typer.features.grammar import grammar_of
from wikityper.typer.features.groups import article_groups
from wikityper.typer.features.matrix import extract
from wikityper.typer.linear import fit_softmax, fit_svm, log_softmax
from wikityper.typer.model import Model

_COST, _FOLDS = 0.15, 5
_FEWEST_LABELS = 200
_MOST_TITLES, _SURE = 250_000, 0.99
# Weights are rounded, and features whose weights are all smaller are dropped, to keep the files small.
_STEP, _NEGLIGIBLE = 1 / 128, 0.02


def build_models(articles: Sequence[StrPath], labels: pl.DataFrame, folder: Path, seed: int) -> dict[str, int]:
    """Write the models folder, and return how many labels each wiki's model had."""
    held_out = labels.filter(split="test")["entity"].implode()
    usable = labels.filter(~pl.col("entity").is_in(held_out), pl.col("type").is_in(TYPE_NAMES))
    pages = scan(articles).join(usable.lazy().drop("title"), PAGE).collect(engine="streaming").sort(PAGE)
    counts = {
        wiki: count for wiki, count in pages["wiki"].value_counts().sort("wiki").rows() if count >= _FEWEST_LABELS
    }
    if "en" not in counts:
        raise UserError(
            f"The `models` target needs at least {_FEWEST_LABELS} labelled English articles outside the test split."
        )
    models = {wiki: train_language(pages.filter(wiki=wiki), wiki, seed) for wiki in counts}
    for wiki, model in models.items():
        model.save(folder / shipped.model_name(wiki))
    train_bridge(pages.filter(wiki="en"), seed).save(folder / shipped.BRIDGE)
    titles = pl.concat(
        [
            usable.filter(wiki="en", reconstructed=False).select("title", "type"),
            _sure_titles(articles, labels, models["en"]),
        ]
    )
    write_table(titles.sort("title"), shipped.TYPED_TITLES, folder / shipped.ENGLISH_TITLES)
    write_table(pages, shipped.TRAINING_PAGES, folder / shipped.TRAINED_ON)
    return counts


def train_language(pages: pl.DataFrame, wiki: str, seed: int) -> Model:
    """Each page counts twice: as it is, and stripped of some of what today's articles and small exports may lack."""
    pages = pages.with_row_index("origin")
    lost = np.random.default_rng(seed).random((4, len(pages))) < 0.4
    columns = ("infobox_attributes", "categories", "sections", "templates")
    stripped = pages.with_columns(
        pl.when(pl.Series(is_lost)).then(pl.col(name).list.head(0)).otherwise(name)
        for name, is_lost in zip(columns, lost, strict=True)
    )
    return _calibrated([pages, _with_qualifiers(stripped)], article_groups(grammar_of(wiki)))


def train_bridge(pages: pl.DataFrame, seed: int) -> Model:
    pages = pages.with_row_index("origin")
    # Few of a small wiki's categories and templates have an English twin.
    few = pages.with_columns(
        pl.col("categories", "templates").list.sample(fraction=1, shuffle=True, seed=seed).list.head(1),
        pl.col("infobox_attributes").list.head(0),
    )
    english = {"english_title": "title", "english_categories": "categories", "english_templates": "templates"}
    copies = [copy.with_columns(**english) for copy in (_with_qualifiers(few), pages)]
    log_prior = np.log((np.bincount(numbered(pages["type"]), minlength=len(TYPE_NAMES)) + 1) / len(pages))
    models = []
    for name, groups in views().items():
        with_input = [
            copy.filter(pl.col("categories").list.len() > 0) if name == "categories" else copy for copy in copies
        ]
        models.append(_calibrated(with_input, groups))
        models[-1].weights[-1] -= log_prior
    return Model(pl.concat(model.vocabulary for model in models), np.vstack([model.weights for model in models]))


def _with_qualifiers(pages: pl.DataFrame) -> pl.DataFrame:
    """Give some names the qualifier that today's Wikipedia would: most titles of the sample corpus lack theirs."""
    noun = article_groups(grammar_of(pages["wiki"][0]))["definition head"].list.first()
    takes_one = (
        pl.col("type").is_in(["PER", "ORG", "MISC"]) & (pl.col("origin") % 5 == 0) & ~pl.col("title").str.ends_with(")")
    )
    return pages.with_columns(title=pl.coalesce(pl.when(takes_one).then(pl.format("{} ({})", "title", noun)), "title"))


def _calibrated(copies: list[pl.DataFrame], groups: Mapping[str, pl.Expr]) -> Model:
    """An SVM over all copies of the pages, mapped to log-probabilities by its held-out scores for the first copy."""
    pages = pl.concat(copies)
    features, labels, folds = extract(pages, groups), numbered(pages["type"]), pages["origin"].to_numpy() % _FOLDS
    model = Model(features.vocabulary(min_pages=len(copies) + 1), np.empty(0))
    matrix, scores = model.matrix(features), np.zeros((len(pages), len(TYPE_NAMES)))
    for fold in range(_FOLDS):
        scores[folds == fold] = matrix[folds == fold] @ fit_svm(
            matrix[folds != fold], labels[folds != fold], len(TYPE_NAMES), _COST
        )
    first = slice(len(copies[0]))
    inputs = np.hstack([scores[first], np.ones((len(copies[0]), 1))])
    mapping = fit_softmax(inputs, np.eye(len(TYPE_NAMES))[labels[first]], 3 * scores[first], penalty=3)
    weights = fit_svm(matrix, labels, len(TYPE_NAMES), _COST) @ (3 * np.eye(len(TYPE_NAMES)) + mapping[:-1])
    weights[-1] += mapping[-1]
    weights -= weights.mean(axis=1, keepdims=True)
    kept = np.abs(weights).max(axis=1) >= _NEGLIGIBLE
    kept[-1] = True
    accuracy = float((scores[first].argmax(axis=1) == labels[first]).mean())
    facts = {"labels": len(copies[0]), "cross_validated_accuracy": round(accuracy, 4)}
    return Model(model.vocabulary.filter(kept), (np.round(weights[kept] / _STEP) * _STEP).astype(np.float32), facts)


def _sure_titles(articles: Sequence[StrPath], labels: pl.DataFrame, english: Model) -> pl.DataFrame:
    """The unlabelled English pages in most languages that the model is sure of. A Wikidata id shows a real title."""
    real = scan(articles).filter(pl.col("wikidata_id").is_not_null(), wiki="en").join(labels.lazy(), PAGE, "anti")
    popular = real.select(*PAGE, languages=pl.col("langlinks").list.len()).top_k(
        _MOST_TITLES, by=["languages", "page_id"]
    )
    pages = real.join(popular.collect(engine="streaming").lazy(), PAGE, "semi").collect(engine="streaming")
    titles = [shipped.TYPED_TITLES.to_frame()]
    for batch in pages.iter_slices(20_000):
        probabilities = np.exp(log_softmax(english.scores(extract(batch, article_groups(grammar_of("en"))))))
        typed = batch.select("title", type=pl.Series(TYPE_NAMES).gather(probabilities.argmax(axis=1)))
        titles.append(typed.filter(probabilities.max(axis=1) >= _SURE))
    return pl.concat(titles)
