"""Evidence for a page in any language, from the English names around it.

The bridge is four small models in one table, trained on English pages: one reads a title, one categories, one
templates and one the style. Each gives a log-likelihood, so those that a page has input for add up.
"""

import numpy as np
import polars as pl

from wikityper.typer.features.grammar import grammar_of
from wikityper.typer.features.groups import category_groups, style_groups, template_groups, title_groups
from wikityper.typer.features.matrix import CONSTANT, constant, extract
from wikityper.typer.model import Model

_ENGLISH = grammar_of("en")
# These capitalise every noun, so capitals say nothing of names.
_CAPITAL_NOUNS = ("de", "als", "bar", "ksh", "lb", "nds", "pdc", "pfl", "frr", "stq")


def views() -> dict[str, dict[str, pl.Expr]]:
    """The feature groups of each small model, over the columns that `in_english` adds."""
    title, categories = pl.col("english_title"), pl.col("english_categories")
    inputs = {
        "title": (title_groups(title, _ENGLISH), title.is_not_null()),
        "categories": (category_groups(categories, _ENGLISH), categories.list.len() > 0),
        "templates": (template_groups(pl.col("english_templates"), pl.col("infobox_attributes")), None),
        "style": (style_groups(), None),
    }
    return {name: groups | {CONSTANT: constant(name, where)} for name, (groups, where) in inputs.items()}


def view_scores(bridge: Model, pages: pl.DataFrame, view: str) -> np.ndarray:
    return bridge.scores(extract(pages, views()[view]))


def in_english(pages: pl.DataFrame, wiki: str, categories: pl.DataFrame, templates: pl.DataFrame) -> pl.DataFrame:
    """Add the English names of each page's categories and templates, from tables of `title` and `english`.

    Many wikis copy English templates, so a template without a twin keeps its name.
    """
    name = pl.element()
    in_categories = name.replace_strict(
        categories["title"], categories["english"], default=None, return_dtype=pl.String
    )
    pages = pages.with_columns(
        english_categories=pl.col("categories").list.eval(in_categories).list.drop_nulls(),
        english_templates=pl.col("templates").list.eval(name.replace(templates["title"], templates["english"])),
    )
    return pages.with_columns(capitalised_uses=0, lowercase_uses=0) if wiki in _CAPITAL_NOUNS else pages
