"""The words that common inline templates stand for, so that sentences keep their numbers, dates and names."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple


class Call(NamedTuple):
    name: str
    positional: list[str]
    named: dict[str, str]

    def at(self, index: int) -> str:
        return self.positional[index] if -len(self.positional) <= index < len(self.positional) else ""


Renderer = Callable[[Call], str]

SILENT = re.compile(
    r"(citation needed|cn|fact|sfn\w*|efn.*|refn|ref.*|réf.*|note|r|rp|harvnb|harvsp|clarify|dubious|when|who|which|"
    r"by whom|dn|disambiguation needed|dead link|anchor|flagicon|drapeau|флаг|нет аи|источник.*|clear|clr|-|,|"
    r"ipa.*|pron.*|respell|audio.*|api|mapi|msapi|мфа.*|coord.*|post-?nominals|sic|[a-z]{2} icon|en|fr|de|es|it|0|"
    r"plume|pdf|флаг .*|переход|.{3}-d)$"
)
"""Footnotes, icons and pronunciation aids: a sentence is whole without them."""

_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "ru": "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
}
_RANGE_WORDS = {"-": "–", "–": "–", "to": " to ", "to(-)": " to ", "and": " and ", "and(-)": " and ", "or": " or "}
_RANGE_WORDS |= {"by": " by ", "x": " × ", "×": " × ", "+/-": " ± "}
_UNITS = {"km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi", "sqft": "sq ft", "cuft": "cu ft", "C": "°C", "F": "°F"}
_UNITS |= {"acre": "acres", "LT": "long tons", "ST": "short tons", "m3/s": "m³/s", "cuft/s": "cu ft/s", "kn": "knots"}


def _argument(index: int, form: str = "{}") -> Renderer:
    return lambda call: form.format(call.at(index)) if call.at(index) else ""


def _fixed(words: str) -> Renderer:
    return lambda call: words


def _joined(call: Call) -> str:
    return " ".join(filter(None, call.positional))


def _convert(call: Call) -> str:
    """The quantity as the editor gave it. The conversion that MediaWiki adds in brackets is left out."""
    amount, at = call.at(0), 1
    if call.at(at) in _RANGE_WORDS:
        amount, at = amount + _RANGE_WORDS[call.at(at)] + call.at(at + 1), at + 2
    words = f"{amount} {_UNITS.get(call.at(at), call.at(at))}"
    if call.at(at + 1)[:1].isdigit() and call.at(at + 2).isalpha():  # 6|ft|2|in
        words += f" {call.at(at + 1)} {call.at(at + 2)}"
    return words


def _date(language: str, day: str, month: str, year: str) -> str:
    if month.isdecimal() and len(month) <= 2 and 1 <= int(month) <= 12:
        month = _MONTHS[language].split()[int(month) - 1]
    return " ".join(filter(None, (day.lstrip("0"), month, year)))


def _year_first(call: Call) -> str:
    return _date("en", call.at(2), call.at(1), call.at(0))


def _day_first(language: str) -> Renderer:
    return lambda call: _date(language, call.at(0), call.at(1), call.at(2))


def _fraction(call: Call) -> str:
    *whole, numerator, denominator = ["1", call.at(0)] if len(call.positional) < 2 else call.positional
    return " ".join([*whole, f"{numerator}/{denominator}"])


def _ship(prefix: str, name: str, number: str) -> str:
    title = f"{prefix} {name}".strip()
    return f"[[{title} ({number})|{title}]]" if number else f"[[{title}]]"


def _link(target: str, label: str) -> str:
    return f"[[{target}|{label or re.sub(r' [(].*', '', target)}]]" if target else ""


def _french_quantity(call: Call) -> str:
    amount, *units = call.positional or [""]
    powers = {"2": "²", "3": "³"}
    return amount.replace(".", ",") + "".join(powers.get(unit, f" {unit}") for unit in units if unit)


def _french_century(call: Call) -> str:
    century = f"{call.at(0)}{'er' if call.at(0) == 'I' else 'e'} siècle"
    return f"{century} av. J.-C." if call.name.startswith("-") else century


def _french_ordinal(call: Call) -> str:
    return re.sub(r"^[ivx]+|j\.-c", lambda capitals: capitals[0].upper(), call.name)


def _untranslated(call: Call) -> str:
    """A link to a page that the Russian wiki lacks. The oldest form names the foreign page first."""
    at = 1 if call.at(0).startswith(":") else 0
    label = "" if call.name.endswith(("2", "3", "4")) else call.at(at + 1)
    return _link(call.named.get("надо") or call.at(at), call.named.get("текст") or label)


_EVERYWHERE: dict[str, Renderer] = {
    r"convert|cvt": _convert,
    r"lang|langx|langue|lang2|rtl-lang|script|color|resize": lambda call: call.named.get("texte") or call.at(1),
    r"lang-[\w-]+|nowrap|nobr|nobreak|small|smaller|big|sc|smallcaps|em|var|mvar|math|unicode|polytonic|iast|nq|"
    r"nastaliq|sup|sub|abbr|tooltip|vanchor|linktext|keypress|code|sic|not a typo|proper name|noitalic|mono": _argument(
        0
    ),
    r"transl|transliteration": _argument(-1),
    r"nihongo\d?|japonais": lambda call: call.at(0) or call.at(2) or call.at(1),
    r"zh|zh-\w+": lambda call: next((call.named[key] for key in "cstp" if call.named.get(key)), ""),
    r"(formatnum|#dateformat|#formatdate):.*": lambda call: call.name.partition(":")[2].strip(),
    r"(birth|death|start|end) date( and age)?|bda|dob|dda|dts": _year_first,
    r"(birth|death|start|end)-date|(birth|death) year( and age)?|nts|age in years": _argument(0),
    r"s?frac|fraction|дробь": _fraction,
    r"chem2?": lambda call: "".join(call.positional),
    r"nbsp|&nbsp;|spaces?|thinsp": _fixed(" "),
    r"ndash|en dash|--": _fixed("–"),
    r"mdash|em dash": _fixed("—"),
    r"snds?|spnd|spaced ndash|spaced en dash": _fixed(" – "),
    r"'|`|okina": _fixed("&#39;"),
    r"'s": _fixed("&#39;s"),
    r"=": _fixed("&#61;"),
}
_BY_WIKI: dict[str, dict[str, Renderer]] = {
    "en": {
        r"date|old ?style ?date\w*": _argument(0),
        r"as ?of": lambda call: f"{'as' if call.named.get('lc') else 'As'} of {_year_first(call)}",
        r"circa|c\.": lambda call: f"c. {call.at(0)}",
        r"floruit|fl\.?": lambda call: f"fl. {call.at(0)}",
        r"us\$|usd": _argument(0, "US${}"),
        r"val": lambda call: f"{call.at(0)} {call.named.get('u') or call.named.get('ul', '')}",
        r"height": lambda call: " ".join(f"{call.named[u]} {u}" for u in ("m", "cm", "ft", "in") if u in call.named),
        r"(km|mi|m|ft|km2|mi2) to (km|mi|m|ft|km2|mi2)": lambda call: f"{call.at(0)} {call.name.split()[0]}",
        r"sort": _argument(-1),
        r"pi": _fixed("π"),
        r"hands": _argument(0, "{} hands"),
        r"inrconvert|inr": _argument(0, "₹{}"),
        r"by|baseball year|mlby|nbay|f1": _argument(0),
        r"railgauge|track gauge": _argument(0),
        r"uss|usns|uscgc|hms|hmas|hmcs|hmnzs|sms|ss|mv|rms": lambda call: _ship(
            call.name.upper(), *map(call.at, (0, 1))
        ),
        r"ship|warship": lambda call: _ship(call.at(0), call.at(1), call.at(2)),
        r"sclass[-2]*": lambda call: f"[[{call.at(0)}-class {call.at(1)}|{call.at(0)}-class]] {call.at(1)}",
        r"ill|illm|interlanguage link( multi)?": lambda call: _link(max(call.positional[:2] or [""], key=len), ""),
        r"flag|flagcountry": _argument(0, "[[{}]]"),
        r"sortname": lambda call: f"[[{call.at(0)} {call.at(1)}]]",
    },
    "fr": {
        r"date-?|date (de naissance|de décès|de mort|sport)": _day_first("fr"),
        r"unité|nombre|nb|nau": _french_quantity,
        r"-?s-?|-?siècle": _french_century,
        r"-?(s2-?|sp-?)": lambda call: f"{call.at(0)}e {call.at(2)} {call.at(3)}e siècles" if call.at(3) else "",
        r"[ivx]+(er?|re)( siècle)?( av\. j\.-c\.)?": _french_ordinal,
        r"[ivx]+": lambda call: call.name.upper(),
        r"\d*(e|er|re|ère|ème)": lambda call: f"{call.name} {call.at(0)}".strip(),
        r"incise": _argument(0, "— {} —"),
        r"citation|citation étrangère|cita|guil": _argument(-1, "« {} »"),
        r"lien": lambda call: _link(call.named.get("fr") or call.at(0), call.named.get("texte", "")),
        r"grec ancien|exp|ind|abréviation( discrète)?|petites capitales|pc|souligner": _argument(0),
        r"heures?": lambda call: f"{call.at(0)} h {call.at(1)}".strip(),
        r"n°|no|numéro( avec majuscule)?": lambda call: f"n° {call.at(0)}".strip(),
        r"p\.": lambda call: f"p. {call.at(0)}".strip(),
        r"euro": _argument(0, "{} €"),
        r"av ?jc|av\. j\.-c\.": lambda call: f"{call.at(0)} av. J.-C.".strip(),
        r"mme|mlle|mgr|dr|st": lambda call: f"{call.name.capitalize()} {call.at(0)}".strip(),
    },
    "ru": {
        r"дата ?(рождения|смерти)|др|дс|дата|старый ?стиль\d?": _day_first("ru"),
        r"не переведено ?\d?|нп\d|iw2?": _untranslated,
        r"s|нихонго|btname|comment|razr|разрядка|bt-ruslat|bt-rus|bt-lat|bt-latrus|nl|год в \w+": _argument(0),
        r"число|num": _joined,
        r"год": _argument(0, "{} год"),
        r"ударение": _fixed("\u0301"),
    },
    "de": {r"(en|fr|it|es|la|ru|el|grc|ar|pl|cs|nl|pt|sv|tr|he|ja|zh)s": _argument(0)},
}


@lru_cache(1 << 16)
def renderer(wiki: str, name: str) -> Renderer | None:
    """How to render the template, or None if it is not part of a sentence."""
    pattern, renderers = _table("en" if wiki == "simple" else wiki)
    match = pattern.fullmatch(name)
    return renderers[int(match.lastgroup[1:])] if match and match.lastgroup else None


@lru_cache
def _table(wiki: str) -> tuple[re.Pattern[str], list[Renderer]]:
    table = _BY_WIKI.get(wiki, {}) | _EVERYWHERE
    return re.compile("|".join(f"(?P<r{index}>{names})" for index, names in enumerate(table))), list(table.values())
