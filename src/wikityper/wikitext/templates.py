"""Finding template calls by their braces, and replacing them with the words they stand for."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wikityper.wikitext.inline import SILENT, Call, renderer
from wikityper.wikitext.opaque import HOLE

_BRACES = re.compile(r"\{\{|\}\}")
_NAME = re.compile(r"[^|{}]{0,255}")
_REST_OF_UNCLOSED = re.compile(r"[^\n}]*\}*")
# The parameter lines that follow a box which a stray brace closed early, or never.
_MORE_PARAMETERS = re.compile(r"[^\n]*+(?:\n[ \t]*\|[^\n=|}]*=[^\n]*+)++(?:\n[ \t|]*\}\})?")
_ARGUMENT = re.compile(r"\|((?:\[\[[^\[\]]*+\]\]|[^|])*+)")
_KEY = re.compile(r"([^=<\[]*)=")
_DEEPEST = 8


def expand(text: str, wiki: str, boxes: list[str] | None = None, depth: int = 0) -> str:
    """Render inline templates and drop the others. Those that stand apart from the prose are added to `boxes`."""
    if "{{" not in text:
        return text
    kept, cursor, apart = [], 0, True
    for start, end in call_spans(text):
        before = text[cursor:start]
        kept.append(before)
        cursor = end
        name = template_name(_NAME.match(text, start + 2)[0])  # type: ignore[index]
        if preceding := before.rstrip(" \t"):
            apart = preceding.endswith(("\n", "__"))
        render = renderer(wiki, name) if depth < _DEEPEST else None
        if render and (words := render(_call(name, expand(text[start + 2 : end - 2], wiki, None, depth + 1)))):
            kept.append(words)
            apart = False
        elif apart or text.count("\n", start, end) > 2:
            if boxes is not None:
                boxes.append(text[start + 2 : end].removesuffix("}}"))
        elif before[-1:] in (" ", "(", "'") and not SILENT.match(name):
            kept.append(HOLE)
    return "".join(kept) + text[cursor:]


@lru_cache(1 << 16)
def template_name(written: str) -> str:
    return " ".join(written.replace("_", " ").lower().split())


def _call(name: str, body: str) -> Call:
    positional, named = [], {}
    for argument in _ARGUMENT.findall(body):
        if key := _KEY.match(argument):
            named[key[1].strip().lower()] = argument[key.end() :].strip()
        else:
            positional.append(argument.strip())
    while str(len(positional) + 1) in named:
        positional.append(named[str(len(positional) + 1)])
    return Call(name, positional, named)


def call_spans(text: str) -> Iterator[tuple[int, int]]:
    """The spans of the outermost calls. A box with an unbalanced brace ends with its last parameter line."""
    current_start = current_end = -1
    for start, closed_at in _balanced(text):
        if start >= current_end:
            if current_start >= 0:
                yield current_start, current_end
            current_start = start
        elif closed_at <= current_end:
            continue
        current_end = closed_at or _REST_OF_UNCLOSED.match(text, start).end()  # type: ignore[union-attr]
        spans_lines = text.find("\n", start, current_end) >= 0 or (not closed_at and text.startswith("\n", current_end))
        if spans_lines and (more := _MORE_PARAMETERS.match(text, current_end)):
            current_end = more.end()
    if current_start >= 0:
        yield current_start, current_end


def _balanced(text: str) -> list[tuple[int, int]]:
    """Outermost balanced spans, and the openers that nothing closes (with end 0), in order."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for brace in _BRACES.finditer(text):
        if brace[0] == "{{":
            opened.append(brace.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, brace.end()))
    return sorted(spans + [(start, 0) for start in opened]) if opened else spans
