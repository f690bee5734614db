"""Agreement of categories and template names with mwparserfromhell: python benchmarks/agreement.py CORPUS

Prints each article that differs, then the shares. The reference shares no code with wikityper but the page reader.
"""

import html
import re
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import mwparserfromhell
from mwparserfromhell.wikicode import Wikicode

from wikityper.articles.parse import article_table
from wikityper.dumps.batches import batched
from wikityper.dumps.catalogue import PAGES, find_dumps
from wikityper.dumps.pages import read_pages
from wikityper.dumps.shards import whole_file
from wikityper.dumps.site import CATEGORY, TEMPLATE, Site, read_site

# mwparserfromhell takes parser functions and sort keys for templates.
NO_TEMPLATE = re.compile(r"#|[A-ZА-ЯÉ_]{5,} *:|(?i:formatnum|defaultsort|[lu]c(first)?|\w+url\w*):")


def title(written: str) -> str:
    text = re.sub("[\u200e\u200f\u202a-\u202e]", "", html.unescape(unquote(written))).partition("#")[0]
    text = " ".join(text.replace("_", " ").split()).removeprefix(":").strip()
    return text[:1].upper() + text[1:]


def bare(name: Wikicode) -> str:
    return re.sub(r"(?s)<!--.*?-->", "", str(name)).strip()


def reference(text: str, site: Site) -> dict[str, set[str]]:
    # With style tags, one unbalanced '' makes it read whole templates as text.
    code = mwparserfromhell.parse(text, skip_style_tags=True)
    categories, templates = set(), set()
    for link in code.ifilter_wikilinks():
        prefix, _, name = bare(link.title).partition(":")
        if site.namespaces.get(prefix.strip().lower()) == CATEGORY and "{" not in name:
            categories.add(title(name))
    for template in code.ifilter_templates():
        prefix, colon, rest = (name := bare(template.name)).partition(":")
        if not NO_TEMPLATE.match(name) and "{" not in name:
            templates.add(title(rest if colon and site.namespaces.get(prefix.strip().lower()) == TEMPLATE else name))
    return {"categories": categories - {""}, "templates": templates - {""}}


def main(corpus: Path) -> None:
    agreeing: Counter[str] = Counter()
    total = 0
    for file in (file for file in find_dumps([corpus]) if file.kind == PAGES):
        site = read_site(file.path)
        for pages in batched(page for page in read_pages(whole_file(file.path, file.size), site) if page.is_article):
            total += len(pages)
            for page, ours in zip(pages, article_table(pages, site).iter_rows(named=True), strict=True):
                theirs = reference(page.text, site)
                differing = [column for column in theirs if set(ours[column]) != theirs[column]]
                agreeing.update([*theirs.keys() - differing, *["both"] * (not differing)])
                for column in differing:
                    more, fewer = set(ours[column]) - theirs[column], theirs[column] - set(ours[column])
                    print(f"{site.wiki}:{page.title}\t{column}\textra {sorted(more)}\tlacking {sorted(fewer)}")
    for column, count in sorted(agreeing.items()):
        print(f"{column}: {count:,} of {total:,} articles agree ({count / total:.2%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
