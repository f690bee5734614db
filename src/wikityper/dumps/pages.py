"""Streaming the pages of a shard of an XML dump."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from wikityper.dumps.compression import CHUNK_BYTES, read_chunks
from wikityper.dumps.shards import MEGABYTE, Shard
from wikityper.dumps.site import ARTICLE, Site
from wikityper.errors import UserError

PAGE_LIMIT = 16 * MEGABYTE
"""Eight times what MediaWiki lets an editor save."""

_PAGE = b"<page>"
_FIRST_LINK = re.compile(r"\[\[([^\[\]|\n]*)")


class Page(NamedTuple):
    page_id: int
    namespace: int
    title: str
    """Without the namespace's prefix."""
    revision_id: int
    timestamp: str
    redirect: str | None
    """The target as written, with its section. Empty if the page is flagged as a redirect and names none."""
    text: str

    @property
    def is_article(self) -> bool:
        return self.namespace == ARTICLE and self.redirect is None


Progress = Callable[[float], None]
"""Told the share of the work that is done."""


def read_pages(shard: Shard, site: Site, progress: Progress | None = None) -> Iterator[Page]:
    """Yield the newest revision of each page that starts within the shard."""
    names = dict(site.names)
    redirect_start = re.compile(rf"\s*(?:{'|'.join(map(re.escape, site.redirect_words))})[^\[\n]{{0,9}}\s*\[\[", re.I)
    newest: tuple[str, int, str] = ("", -1, "")
    for tag, element in _elements(shard, progress):
        try:
            if tag == "revision":
                fields = _fields(element)
                newest = max(
                    newest, (fields.get("timestamp") or "", int(fields.get("id") or 0), fields.get("text") or "")
                )
                element.clear()
            elif tag == "page":
                yield _page(element, newest, names, redirect_start)
                newest = ("", -1, "")
                element.clear()
                while element.getprevious() is not None:
                    del element.getparent()[0]
        except (KeyError, TypeError, ValueError) as error:
            raise UserError(f"{shard.path} is corrupt: a page lacks its title or a numeric id ({error}).") from error


def _fields(element: etree._Element) -> dict[str, str]:
    return {child.tag.rpartition("}")[2]: child.text for child in element}


def _page(
    element: etree._Element, revision: tuple[str, int, str], names: dict[str, int], redirect_start: re.Pattern[str]
) -> Page:
    fields = _fields(element)
    timestamp, revision_id, text = revision
    prefix, colon, rest = str.partition(fields["title"], ":")
    namespace = int(fields["ns"]) if "ns" in fields else names.get(prefix, ARTICLE) if colon else ARTICLE
    redirect = None
    if "redirect" in fields or redirect_start.match(text):
        # The attribute is MediaWiki's own reading of the target, but only the text has the section.
        written, hash_sign, section = (link[1] if (link := _FIRST_LINK.search(text)) else "").partition("#")
        flag = next(element.iterchildren("{*}redirect"), None)
        redirect = (written if flag is None else flag.get("title", written)) + hash_sign + section
    title = rest if namespace != ARTICLE and colon else fields["title"]
    return Page(int(fields["id"]), namespace, title, revision_id, timestamp, redirect, text)


def _elements(shard: Shard, progress: Progress | None) -> Iterator[tuple[str, etree._Element]]:
    tags = ("{*}page", "{*}revision", "{*}title")
    parser = etree.XMLPullParser(
        tag=tags, resolve_entities=False, huge_tree=True, remove_comments=True, remove_pis=True
    )
    title, unparsed, started = "", 0, False
    try:
        for data in _shard_xml(shard, progress):
            started = True
            for offset in range(0, len(data), CHUNK_BYTES):
                parser.feed(piece := data[offset : offset + CHUNK_BYTES])
                unparsed += len(piece)
                for _, element in parser.read_events():
                    unparsed = 0
                    if (tag := element.tag.rpartition("}")[2]) == "title":
                        title = element.text
                    else:
                        yield tag, element
                if unparsed > PAGE_LIMIT:
                    limit = PAGE_LIMIT // MEGABYTE
                    raise UserError(f"{shard.path}: the page {title!r} is larger than the limit of {limit} MB.")
    except etree.XMLSyntaxError as error:
        cause = re.sub(r",? line \d+.*", "", error.msg, flags=re.S).strip()
        raise UserError(f"{shard.path} is corrupt: invalid XML near the page {title!r} ({cause}).") from error
    try:
        if started:
            parser.close()
    except etree.XMLSyntaxError as error:
        raise UserError(
            f"{shard.path} is truncated: the XML ends near the page {title!r} without </mediawiki>. Download it again."
        ) from error


def _shard_xml(shard: Shard, progress: Progress | None) -> Iterator[bytes]:
    """One XML document that holds the pages whose `<page>` tag begins within the shard."""
    started = shard.start == 0
    pending, owned = b"", 0  # `owned` bytes of `pending` are within the shard.
    for offset, chunk in read_chunks(Path(shard.path), shard.start, shard.end):
        pending += chunk
        if offset < shard.end:
            owned = len(pending)
            if progress:
                progress((offset - shard.start) / (shard.end - shard.start))
        if not started and 0 <= (first := pending.find(_PAGE)) < owned:
            started, pending, owned = True, pending[first:], owned - first
            yield b"<mediawiki>"
        if (foreign := pending.find(_PAGE, owned)) >= 0:
            if started:
                yield pending[:foreign] + b"</mediawiki>"
            return
        # Hold back what could be the beginning of a tag.
        done = max(0, len(pending) - len(_PAGE) + 1)
        if started:
            yield pending[:done]
        pending, owned = pending[done:], max(0, owned - done)
    if started:
        yield pending
