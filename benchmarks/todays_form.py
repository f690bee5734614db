"""The sample corpus in the form of today's dumps, against the original: python benchmarks/todays_form.py CORPUS DIR

Interlanguage links and categories move from the wikitext to SQL tables, the pages become Content File Exports, and
`wikityper run --wiki` fetches them from a mirror on loopback.
"""

import bz2
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import polars as pl

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from mirror import Mirror
from runs import wikityper
from sql_dumps import write_table

from wikityper.dumps.catalogue import PAGES, find_dumps
from wikityper.dumps.pages import Page, read_pages
from wikityper.dumps.shards import whole_file
from wikityper.dumps.site import ARTICLE, CATEGORY, Site, read_site
from wikityper.tables import PAGE
from wikityper.wikis import PREFIXES
from wikityper.wikitext.links import categories_and_langlinks
from wikityper.wikitext.opaque import strip_opaque, strip_references

DATE, EXPORT_DATE = "20260101", "2026-01-01"
COLUMNS = {
    "langlinks": "ll_from ll_lang ll_title",
    "categorylinks": "cl_from cl_sortkey cl_type cl_target_id",
    "linktarget": "lt_id lt_namespace lt_title",
}


def export(pages: list[Page], site: Site) -> Iterator[str]:
    """Schema 0.11, without the links that the tables now hold."""
    names = {key: name for name, key in site.names}
    prefixes = "|".join(map(re.escape, [*site.prefixes(CATEGORY), *PREFIXES.keys() - {site.wiki}]))
    moved = re.compile(rf"\[\[[ _]*(?:{prefixes})[ _]*:[^\[\]\n]*\]\]", re.I)
    yield '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11"><siteinfo>'
    yield f"<dbname>{site.wiki}wiki</dbname><namespaces>"
    yield from (f'<namespace key="{key}">{name}</namespace>' for key, name in names.items())
    yield "</namespaces></siteinfo>"
    for page in pages:
        title = f"{names[page.namespace]}:{page.title}" if page.namespace != ARTICLE else page.title
        flag = "" if page.redirect is None else f"<redirect title={quoteattr(page.redirect.partition('#')[0])}/>"
        yield (
            f"<page><title>{escape(title)}</title><ns>{page.namespace}</ns><id>{page.page_id}</id>{flag}<revision>"
            f"<id>{page.revision_id}</id><timestamp>{page.timestamp}</timestamp>"
            f"<text>{escape(page.text if flag else moved.sub('', page.text))}</text></revision></page>\n"
        )
    yield "</mediawiki>\n"


def publish(mirror: Mirror, corpus: Path, wiki: str, folder: Path) -> None:
    shards: dict[str, bytes] = {}
    targets: dict[str, int] = {}
    rows: dict[str, list[tuple[object, ...]]] = {table: [] for table in COLUMNS}
    for file in (file for file in find_dumps([corpus]) if (file.wiki, file.kind) == (wiki, PAGES)):
        site = read_site(file.path)
        pages = list(read_pages(whole_file(file.path, file.size), site))
        name = f"{wiki}wiki-{EXPORT_DATE}-p{pages[0].page_id}p{pages[-1].page_id}.xml.bz2"
        shards[name] = bz2.compress("".join(export(pages, site)).encode())
        texts = strip_references(pl.Series([strip_opaque(page.text) for page in pages]))
        for page, categories, links in zip(pages, *categories_and_langlinks(texts, site), strict=True):
            kind = "subcat" if page.namespace == CATEGORY else "page"
            rows["langlinks"] += [(page.page_id, link["wiki"], link["title"]) for link in links]
            for category in categories:
                rows["categorylinks"].append((page.page_id, b"\xff'", kind, targets.setdefault(category, len(targets))))
    rows["linktarget"] = [(number, CATEGORY, name.replace(" ", "_")) for name, number in targets.items()]
    tables = [
        write_table(folder / f"{wiki}wiki-{DATE}-{table}.sql.gz", f"{wiki}wiki", table, columns.split(), rows[table])
        for table, columns in COLUMNS.items()
    ]
    mirror.add_classic(f"{wiki}wiki", DATE, tables)
    mirror.add_export(f"{wiki}wiki", DATE, shards)


def results(out: Path) -> pl.DataFrame:
    articles = pl.read_parquet(out / "articles").select(*PAGE, pl.col("categories", "langlinks").list.sort())
    return articles.join(pl.read_parquet(out / "types.parquet"), PAGE).sort(PAGE)


def main(corpus: Path, folder: Path) -> None:
    wikis = sorted({file.wiki for file in find_dumps([corpus])})
    wikityper("run", corpus, "--out", folder / "original")
    with Mirror() as mirror:
        for wiki in wikis:
            publish(mirror, corpus, wiki, folder / "tables")
        wikityper("run", "--wiki", *wikis, "--mirror", mirror.url, "--out", folder / "today")
    original, today = results(folder / "original"), results(folder / "today")
    for column in ("title", "categories", "langlinks", "entity_id", "type"):
        same = original[column].eq_missing(today[column])
        print(f"{column}: the same for {same.sum():,} of {len(same):,} articles ({same.mean():.2%})")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
