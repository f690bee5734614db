"""What templates say about a page: their names, the infobox, Persondata, the short description."""

import polars as pl

from wikityper.dumps.site import TEMPLATE, Site
from wikityper.wikitext.columns import any_of, flatten, regroup
from wikityper.wikitext.titles import normalise

_NAMED_INFOBOX = (
    r"(?i)infobox|taxobox|speciesbox|chembox|geobox|drugbox|bilgi kutusu|"
    r"^(ficha de|info/|infotaula|карточка|基礎情報|صندوق)"
)
# These have an infobox's shape, and say nothing about the subject.
_NOT_INFOBOX = (
    r"(?i)^(cit[ea]|multiple ?(image|issues)|article ?issues|(double|triple) image|.*quot|coord|listen|location map|"
    r"image|persondata|personendaten|sidebar|navbox|succession|cleanup|copy ?edit|orphan|update|refimprove|"
    r"unreferenced|proposed deletion|ouvrage|article$|lien web|книга|статья|literatur|internetquelle|#)"
)
_FEWEST_ATTRIBUTES = 3
_DISAMBIGUATION = (
    r"(?i)^(.*disambig|(.* )?disambiguation( cleanup| page)?|disambig-cleanup|disamb|dab|hndis(-cleanup)?|geodis|"
    r"(math|school|road|number|hospital)(dis|dab)|[2-5]cc|[2-5]la|begriffsklärung|homonymie( .*)?|patronymie|toponymie|"
    r"bandeau standard pour page d'homonymie|desambiguación|desambiguação|desambig|desambiguació|disambigua|dp|dpintro|"
    r"неоднозначность2?|многозначность|ujednoznacznienie|rozcestník|rozlišovacia stránka|förgrening|gren|täsmennyssivu|"
    r"peker|flertydig|egyért|anlam ayrımı|maana|aimai|曖昧さ回避|消歧义|消歧義|동음이의|توضيح|ابهام‌زدایی|פירושונים)$"
)


def template_names(texts: pl.Series, site: Site) -> pl.Series:
    """Each page's templates, nested ones included, once each. Parser functions and DEFAULTSORT are no templates."""
    calls = flatten(texts.str.extract_all(r"\{\{\{?[^{}|\[\]<>]+[|}]"), "call").unique(maintain_order=True)
    # Pages share most of their templates, so each spelling is cleaned once.
    spellings = calls["call"].unique()
    written = spellings.str.strip_chars_end("|}").str.slice(2).str.strip_chars()
    written = written.str.replace(rf"^(?:{any_of(site.prefixes(TEMPLATE))} *: *)", "")
    names = pl.DataFrame({"call": spellings, "name": normalise(written, site.first_letter), "written": written})
    magic = pl.col("written").str.contains(
        r"^([#{]|[\p{Lu}_]{5,} *:|(?i:formatnum|defaultsort|[lu]c(first)?|\w+url\w*):)|\n"
    )
    calls = calls.join(names.filter(~magic, pl.col("name") != ""), "call", maintain_order="left")
    return regroup(calls.unique(["row", "name"], maintain_order=True), pl.col("name"), len(texts))


def is_disambiguation(texts: pl.Series, templates: pl.Series) -> pl.Series:
    marked = templates.list.eval(pl.element().str.contains(_DISAMBIGUATION)).list.any()
    return marked | texts.str.contains("__DISAMBIG__", literal=True)


def infoboxes(boxes: pl.DataFrame, height: int) -> tuple[pl.Series, pl.Series]:
    """The first infobox's name and the attribute names of all, from the calls (`row`, `body`) that stand apart.

    An infobox is known by its shape, several named parameters, since many wikis name theirs with a bare noun.
    """
    name = pl.col("body").str.extract(r"^[^|\n{}]*", 0)
    boxes = boxes.with_columns(name=name).with_columns(named=pl.col("name").str.contains(_NAMED_INFOBOX))
    shaped = pl.col("body").str.count_matches("=", literal=True) >= _FEWEST_ATTRIBUTES
    boxes = boxes.filter(pl.col("named") | shaped).filter(~pl.col("name").str.contains(_NOT_INFOBOX))
    boxes = boxes.with_columns(name=normalise(boxes["name"]), attributes=_attributes(boxes["body"]))
    boxes = boxes.filter(pl.col("named") | (pl.col("attributes").list.len() >= _FEWEST_ATTRIBUTES))
    attributes = boxes.select("row", "attributes").explode("attributes").drop_nulls().unique(maintain_order=True)
    return regroup(boxes, pl.col("name"), height).list.first(), regroup(attributes, pl.col("attributes"), height)


def persondata(texts: pl.Series) -> pl.Series:
    body = r"\{\{\s*(?:[Pp]ersondata|Personendaten|Métadonnées personne)((?:[^{}]|\{\{[^{}]*\}\})*)"
    return _attributes(_called(texts, body).fill_null(""))


def short_description(texts: pl.Series) -> pl.Series:
    given = _called(texts, r"\{\{ *[Ss]hort[ _][Dd]escription *\|\s*(?:1 *= *)?([^{}|]*)").str.strip_chars()
    return given.set(given.str.to_lowercase().is_in(["none", ""]), None)


def _called(texts: pl.Series, pattern: str) -> pl.Series:
    # Finding the match first spares the slower search for groups on the whole page.
    return texts.str.extract_all(pattern).list.first().str.extract(pattern)


def _attributes(bodies: pl.Series) -> pl.Series:
    for _ in range(2):
        bodies = bodies.str.replace_all(r"\{\{[^{}\n]*\}\}|\[\[[^\[\]\n]*\]\]", "")
    names = bodies.str.extract_all(r"\|\s*[^|={}\[\]<>\s][^|={}\[\]<>\n]*=")
    return names.list.eval(pl.element().str.strip_chars("|= \t\n\r").str.to_lowercase())
