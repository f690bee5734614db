"""Types for red links and links that leave the dump, from their title and the words around them.

The wiki's typed articles are the examples, so no language needs a model of its own.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy.sparse import csr_matrix

from wikityper.files import StrPath
from wikityper.lexicon.naming import looks_like_name, name_of
from wikityper.lexicon.schemas import TITLE_INDEX
from wikityper.tables import PAGE, conform, scan
from wikityper.typer.linear import fit_softmax, log_softmax
from wikityper.wikitext.titles import qualifier, without_qualifier

_MOST_EXAMPLES = 60_000
_FEWEST_EXAMPLES = 1000
_LINKS_PER_TITLE = 16
_GUESSES_AT_ONCE = 100_000
_PENALTY = 0.5
_SURE = 0.9
_TITLE = pl.col("title")


def titles_linked_from_abroad(
    wiki: str, articles: Sequence[StrPath], types: StrPath, titles: pl.Series | None
) -> pl.LazyFrame:
    """Titles of this wiki, with the type of the page in another given wiki that links them."""
    links = scan(articles).filter(pl.col("wiki") != wiki).select(*PAGE, link="langlinks").explode("link")
    links = links.filter(pl.col("link").struct["wiki"] == wiki).select(*PAGE, title=pl.col("link").struct["title"])
    if titles is not None:
        links = links.filter(_TITLE.is_in(titles.implode()))
    return links.join(scan(types).drop("title"), PAGE).select("title", "type", pl.col("confidence").fill_null(1.0))


def examples(wiki: str, articles: Sequence[StrPath], types: StrPath, min_confidence: float, seed: int) -> pl.DataFrame:
    """A capped draw of typed titles: the wiki's own first, then those linked from abroad, then other wikis' names."""
    typed = scan(types).select("wiki", "title", "type", pl.col("confidence").fill_null(1.0))
    sources = [
        typed.filter(wiki=wiki).drop("wiki"),
        titles_linked_from_abroad(wiki, articles, types, None),
        typed.filter(pl.col("wiki") != wiki, pl.col("type") == "PER").drop("wiki"),
    ]
    drawn = pl.DataFrame()
    for source in sources:
        if room := _MOST_EXAMPLES - len(drawn):
            usable = source.filter(pl.col("confidence") >= min_confidence, pl.col("type") != "DAB")
            more = (
                usable.bottom_k(room, by=[_TITLE.hash(seed), "type"]).collect(engine="streaming").sort("title", "type")
            )
            drawn = pl.concat([drawn, more]).unique("title", keep="first", maintain_order=True)
    return drawn


def guess_types(
    wiki: str, links: pl.DataFrame, typed: pl.DataFrame, abroad: pl.DataFrame, ordinary: pl.Series
) -> pl.DataFrame:
    """`TITLE_INDEX` rows for the `links` without a page. `abroad` has those whose type is known after all."""
    absent = links.filter(pl.col("entity_id").is_null(), looks_like_name(pl.col("surface")), _TITLE != "")
    absent = absent.filter(~_TITLE.str.contains(r"^[\w-]+:\S")).select("title").unique().sort("title")
    guesses = [abroad.sort("confidence", "type").unique("title", keep="last")]
    if len(typed) >= _FEWEST_EXAMPLES and len(absent):
        guesses.append(_predict(links, typed, absent.join(abroad, "title", "anti", maintain_order="left"), ordinary))
    rows = pl.concat(guesses).with_columns(
        entity_id=None,
        entity_name=name_of(_TITLE, pl.lit(wiki)),
        bold_names=None,
        is_redirect=False,
        title_is_name=True,
    )
    return conform(rows, TITLE_INDEX)


def _predict(links: pl.DataFrame, typed: pl.DataFrame, absent: pl.DataFrame, ordinary: pl.Series) -> pl.DataFrame:
    links = links.with_columns(nth=pl.int_range(pl.len()).over("title")).filter(pl.col("nth") < _LINKS_PER_TITLE)
    # Most absent titles are linked once, so the model also sees each known title with one link only.
    linked_often = typed.join(links.filter(nth=1), "title", "semi", maintain_order="left")
    features = pl.concat(
        [
            _features(typed, links, ordinary),
            _features(linked_often, links.filter(nth=1), ordinary).with_columns(pl.col("row") + len(typed)),
        ]
    )
    labels = pl.concat([typed, linked_often])["type"].to_numpy()
    names = np.unique(labels)
    vocabulary = features.group_by("feature").len().filter(pl.col("len") > 1).select("feature").sort("feature")
    vocabulary = vocabulary.with_row_index("column")
    targets = (labels[:, None] == names).astype(np.float64)
    weights = fit_softmax(_matrix(features, vocabulary, len(labels)), targets, np.zeros(1), _PENALTY)
    guesses = [typed.clear()]
    for titles in absent.iter_slices(_GUESSES_AT_ONCE):
        matrix = _matrix(_features(titles, links, ordinary), vocabulary, len(titles))
        chances = np.exp(log_softmax(matrix @ weights)).astype(np.float64).round(4)
        best = pl.Series(names.tolist()).gather(chances.argmax(axis=1))
        guesses.append(titles.with_columns(type=best, confidence=chances.max(axis=1)))
    return pl.concat(guesses).filter(pl.col("confidence") >= _SURE)


def _matrix(features: pl.DataFrame, vocabulary: pl.DataFrame, height: int) -> csr_matrix:
    cells = features.join(vocabulary, "feature").sort("row", "column")
    return csr_matrix((cells["value"], (cells["row"], cells["column"])), (height, len(vocabulary)))


def _features(titles: pl.DataFrame, links: pl.DataFrame, ordinary: pl.Series) -> pl.DataFrame:
    """One row a feature: the title's `row`, the hashed `feature` and its `value`."""
    titles = titles.select("title").with_row_index("row")
    name = without_qualifier(_TITLE)
    words = name.str.extract_all(r"[\w'.-]+|,")
    is_ordinary = pl.element().str.to_lowercase().is_in(ordinary.implode())
    shape = pl.element().str.replace_all(r"\p{Ll}+", "x").str.replace_all(r"\p{Lu}+", "X").str.replace_all(r"\d", "0")
    shapes = words.list.eval(pl.when(is_ordinary).then(shape + "o").otherwise(shape))
    first, last = words.list.first(), words.list.last()
    whole = _long(
        titles,
        constant=pl.lit(""),
        first=first,
        last=last,
        shape=shapes.list.join(" "),
        last_shape=shapes.list.last(),
        first_and_shape=first + " " + shapes.list.slice(1).list.join(" "),
        qualifier=qualifier(_TITLE).str.to_lowercase(),
        qualifier_head=qualifier(_TITLE).str.extract(r"(\w+)$"),
        qualifier_shape=qualifier(_TITLE).str.head(1).str.contains(r"\p{Lu}"),
        after_comma=name.str.extract(r", (.*)"),
        **{f"end {n}": name.str.tail(n) for n in (2, 3, 4)},
        **{f"first end {n}": first.str.tail(n) for n in (2, 3)},
        start=name.str.head(3),
    )
    each_word = _long(titles.select("row", word=words).explode("word"), word=pl.col("word").str.to_lowercase())
    around = _around(links.join(titles, "title"))
    return pl.concat([pl.concat([whole, each_word]).with_columns(value=1.0), around])


def _around(links: pl.DataFrame) -> pl.DataFrame:
    before, after, surface = pl.col("before"), pl.col("after"), pl.col("surface")
    token = r"(?:\w+|[^\w ])"
    features = _long(
        links,
        linked=pl.lit(""),
        before=before.str.extract(rf"({token}) ?$").fill_null(""),
        two_before=before.str.extract(rf"({token} ?{token}) ?$"),
        word_before=before.str.extract(r"(\w{4,})(?:\W+\w{1,3})*\W*$"),
        after=after.str.extract(rf"^ ?({token})").fill_null(""),
        two_after=after.str.extract(rf"^ ?({token} ?{token})"),
        italic=pl.col("is_italic"),
        small=pl.when(before != "").then(surface.str.contains(r"^\p{Ll}")),
        is_last_word=_TITLE.str.ends_with(" " + surface),
    )
    counts = features.group_by("row", "feature").len().join(links.group_by("row").len("links"), "row")
    # More links are more evidence, but far from independent.
    return counts.select("row", "feature", value=pl.col("len") / pl.col("links") ** 0.75)


def _long(rows: pl.DataFrame, **kinds: pl.Expr) -> pl.DataFrame:
    named = rows.select("row", **{kind: (f"{kind}=" + value.cast(pl.String)) for kind, value in kinds.items()})
    return pl.concat(
        named.select("row", feature=kind).drop_nulls().with_columns(pl.col("feature").hash()) for kind in kinds
    )
