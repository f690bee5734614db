"""Wikitext to prose: one line a paragraph or list item, with links and emphasis as control characters.

The lead and the whole text go through the same steps. Every regex here runs in an engine without backtracking.
"""

import polars as pl

from wikityper.dumps.site import CATEGORY, FILE, Site
from wikityper.wikis import PREFIXES
from wikityper.wikitext.columns import any_of, decode_entities, where_matches
from wikityper.wikitext.opaque import HOLE, strip_opaque, strip_references
from wikityper.wikitext.templates import expand

LINK_START, LINK_TEXT, LINK_END = "\x02", "\x03", "\x04"
"""A link is LINK_START target LINK_TEXT surface LINK_END. The target is as written."""
BOLD, ITALIC = "\x05", "\x06"
"""Each switches its style on or off."""
ITEM, HEADING = "\x07", "\x08"
"""Start a line that is a list item or a heading."""

HEADING_LINE = r"(?m)^={1,6}[^=\n][^\n]*=[ \t]*$"
_TABLE_START, _TABLE_END = "\x0e", "\x0f"
_DEEPEST_TABLE = 6
_MEDIA = r"[^\[\]|:\n]+:[^\[\]|\n]+\.(?i-u:jpe?g|png|svg|gif|tiff?|og[gva]|webm|pdf)"
# A line in italics that links on, or that starts as English hatnotes did before there were templates for them.
_HATNOTE = (
    rf"''(?:(?:[^'\n]|'[^'\n]){{12,}}{LINK_END}[.)]*''[. ]*$|(?:This (?:article|page) |For [a-z][^\n]*[ ,]see )[^\n]*)"
)
_HTML = """a|abbr|b|bd[io]|big|blockquote|center|cite|code|data|d[dlt]|del|dfn|div|em|font|h[1-6r]|i|ins|kbd|li|mark|
noinclude|ol|onlyinclude|p|poem|q|r[bpt]|ref|references|ruby|s|samp|section|small|span|strike|strong|su[bp]|t[dhrt]|
table|tbody|caption|templatestyles|time|u|ul|var|wbr|categorytree|maplink|indicator""".replace("\n", "")


def full_prose(texts: list[str], site: Site) -> pl.Series:
    """The marked prose of whole pages."""
    readable = strip_references(pl.Series([strip_opaque(text) for text in texts], dtype=pl.String))
    return render(pl.Series([expand(text, site.wiki) for text in readable.to_list()], dtype=pl.String), site)


def render(texts: pl.Series, site: Site) -> pl.Series:
    """Marked prose from wikitext that has no comments, references or templates left."""
    texts = where_matches(texts, r"\{\||<(?i-u:table)", _without_tables)
    texts = _with_links(_without_embeds(texts, site), site)
    return _tidy(decode_entities(_as_lines(_without_formatting(texts))))


def plain(prose: pl.Series) -> pl.Series:
    """Marked prose as a reader sees it."""
    texts = prose.str.replace_all(f"{LINK_START}[^{LINK_START}{LINK_TEXT}\n]*{LINK_TEXT}|[{HOLE}-{HEADING}]", "")
    return where_matches(texts, r"(?m)  | [,.]|^\s| $", _close_gaps)


def _close_gaps(texts: pl.Series) -> pl.Series:
    texts = texts.str.replace_all(r" +([,.](?: |$))", "$1").str.replace_all(r"  +", " ")
    return texts.str.replace_all(r"\s*\n\s*", "\n").str.strip_chars()


def _without_tables(texts: pl.Series) -> pl.Series:
    texts = texts.str.replace_all(r"(?m)^[ :]*\{\||>\{\||<(?i-u:table)[^<>]*>", _TABLE_START)
    texts = texts.str.replace_all(r"(?m)^ *\|\}|</(?i-u:table) *>", _TABLE_END)
    for _ in range(_DEEPEST_TABLE):
        texts = texts.str.replace_all(f"{_TABLE_START}[^{_TABLE_START}{_TABLE_END}]*{_TABLE_END}", "\n")
    # A template may open or close a table. Its rows then go with the other lines that start with a bar.
    return texts.str.replace_all(f"{_TABLE_START}[^\n]*|{_TABLE_END}", "")


def _without_embeds(texts: pl.Series, site: Site) -> pl.Series:
    """Drop images with their captions, categories and interlanguage links."""
    files = rf"\[\[ *(?:{any_of(site.prefixes(FILE))} *:|{_MEDIA})"
    texts = texts.str.replace_all(files + r"(?:[^\[\]]|\[\[[^\[\]]*\]\]|\[[^\[\]]*\])*\]\]", "")
    texts = where_matches(texts, files, lambda unclosed: unclosed.str.replace_all(files + r"[^\n]*", ""))
    languages = "|".join(code for code in PREFIXES if code != site.wiki)
    return texts.str.replace_all(
        rf"\[\[ *(?:{any_of(site.prefixes(CATEGORY))}|(?i-u:{languages})) *:[^\[\]\n]*\]\]", ""
    )


def _with_links(texts: pl.Series, site: Site) -> pl.Series:
    target, trail = r"[^\[\]|\n]*", f"({site.link_trail}*)"
    return (
        texts.str.replace_all(r"\[(?:https?:|ftp:)?//[^\s\[\]]* *((?:[^\[\]\n]|\[\[[^\[\]\n]*\]\])*)\]", "$1")
        .str.replace_all(rf"\[\[(:?({target}))\|?\]\]{trail}", f"{LINK_START}$1{LINK_TEXT}$2$3{LINK_END}")
        .str.replace_all(
            rf"\[\[({target})\|([^\[\]\n{LINK_START}]*)\]\]{trail}", f"{LINK_START}$1{LINK_TEXT}$2$3{LINK_END}"
        )
    )


def _without_formatting(texts: pl.Series) -> pl.Series:
    return (
        texts.str.replace_all(r"</?(?i-u:br) */?>|</?(?i-u:br) [^<>]*>", " ")
        .str.replace_all(rf"</?(?i-u:{_HTML})(?:[ \n/][^<>]*)?>", "")
        .str.replace_all(r"__[\p{Lu}_]{3,30}__", "")
        # Indented lines are hatnotes, formulas and quotations.
        .str.replace_all(rf"(?m)^[ \t]*(?:[:|!][^\n]*|\}}+[ \t]*$|----+|{_HATNOTE})", "")
        # What is left of broken links and templates.
        .str.replace_all(rf"\[\[(?:[^\[\]|\n{LINK_START}]*\|)?|\]\]|\{{\{{|\}}\}}", "")
        .str.replace_many(["'''''", "''''", "'''", "''"], [BOLD + ITALIC, "'" + BOLD, BOLD, ITALIC], leftmost=True)
    )


def _as_lines(texts: pl.Series) -> pl.Series:
    """Join the lines of a paragraph, and give each paragraph, item and heading one line."""
    return (
        texts.str.replace_all(r"(?m)^={1,6} *([^=\n][^\n]*?) *=+[ \t]*$", f"\n{HEADING}$1\n")
        .str.replace_all(r"(?m)^[*#;][*#;: ]*([^\n]*)", f"\n{ITEM}$1\n")
        .str.replace_all(r"\n\s*\n", "\r")
        .str.replace_many(["\n", "\r"], [" ", "\n"])
    )


def _tidy(texts: pl.Series) -> pl.Series:
    """Even out spaces, and remove the brackets and separators that dropped templates leave behind."""
    filler = f"[ ,;:{HOLE}{ITALIC}]"
    return (
        texts.str.replace_all("[\u00ad\u200b\u200e\u200f\ufeff]", "")
        .str.replace_all(r"[\s--\n]{2,}|[\s--[ \n]]", " ")
        .str.replace_all(rf" ?\((?:{filler}|[-–—/])*\)", "")
        .str.replace_all(rf"\((?:[ {HOLE}]*[,;])+ *|\( ", "(")
        .str.replace_all(rf"(?:[,;][ {HOLE}]*)+\)| \)", ")")
        .str.replace_all(rf" ?\n(?:[ .,{HOLE}{BOLD}{ITALIC}{ITEM}]*\n)* ?", "\n")
        .str.strip_chars()
    )
