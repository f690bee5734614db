"""What a dump says about its wiki: code, namespaces, title case and redirect words."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lxml import etree

from wikityper.dumps.compression import open_dump, reading
from wikityper.errors import UserError
from wikityper.files import StrPath
from wikityper.wikis import wiki_code, wikimedia_constants

ARTICLE, FILE, TEMPLATE, CATEGORY = 0, 6, 10, 14

# The English names work on every wiki.
_CANONICAL = {
    "media": -2, "special": -1, "talk": 1, "user": 2, "user talk": 3, "project": 4, "wikipedia": 4, "project talk": 5,
    "wikipedia talk": 5, "file": 6, "image": 6, "file talk": 7, "image talk": 7, "mediawiki": 8, "mediawiki talk": 9,
    "template": 10, "template talk": 11, "help": 12, "help talk": 13, "category": 14, "category talk": 15,
}  # fmt: skip

# Only schema 0.3 needs these: later ones flag their redirects.
_REDIRECT_WORDS = """#REDIRECT #WEITERLEITUNG #REDIRECTION #REDIRECCIÓN #REDIRECCION #REDIRECIONAMENTO #RINVIA #RINVIO
#DOORVERWIJZING #OMDIRIGERING #OHJAUS #UUDELLEENOHJAUS #PATRZ #PRZEKIERUJ #TAM #PŘESMĚRUJ #PRESMERUJ #ÁTIRÁNYÍTÁS
#YÖNLENDİRME #YÖNLENDİR #ALIH #ALIDIREKTU #SUUNA #PREUSMJERI #PREUSMERITEV #REDIRECTEAZA #перенаправление #перенапр
#ПЕРЕНАПРАВЛЕННЯ #пренасочване #виж #Преусмери #ΑΝΑΚΑΤΕΥΘΥΝΣΗ #הפניה #تحويل #تغییر_مسیر #転送 #リダイレクト ＃転送
#重定向 #넘겨주기 #เปลี่ยนทาง #đổi"""

_HEADER_BYTES = 1 << 18


@dataclass(frozen=True)
class Site:
    wiki: str
    names: tuple[tuple[str, int], ...] = ()
    """The namespaces that the dump lists: only these can prefix a page's title."""
    aliases: tuple[tuple[str, int], ...] = ()
    first_letter: bool = True
    redirect_words: tuple[str, ...] = tuple(_REDIRECT_WORDS.split())
    link_trail: str = r"[\p{Ll}&&[\p{Latin}\p{Cyrillic}\p{Greek}\p{Armenian}\p{Georgian}]]"
    splittable: bool = True
    """False for UTF-16, in which `<page>` cannot be found by its bytes."""

    @cached_property
    def namespaces(self) -> dict[str, int]:
        """Every prefix that a link may use, in lower case, with its namespace."""
        known = _CANONICAL | {name.lower(): key for name, key in self.names + self.aliases}
        aliases = wikimedia_constants("c_namespaces").NAMESPACE_ALIASES
        table = aliases.get("be-x-old" if self.wiki == "be-tarask" else self.wiki, {})
        for name, entry in table.items():
            key = known.get(name.lower(), known.get(entry.get("canonical", "").lower(), 100))
            known = {alias.lower(): key for alias in [name, *entry.get("aliases", [])]} | known
        return known

    def prefixes(self, *namespaces: int) -> list[str]:
        return sorted(name for name, key in self.namespaces.items() if key in namespaces)


def read_site(dump: StrPath, siteinfo: StrPath | None = None) -> Site:
    """Read the header of an XML dump, and the wiki's `siteinfo-namespaces.json` if there is one."""
    path = Path(dump)
    with reading(path), open_dump(path) as file:
        head = file.read(_HEADER_BYTES)
    root = _parse_header(path, head)
    base = re.search(r"//([\w-]+)\.(?:m\.)?(wik\w+)\.org", root.findtext("{*}siteinfo/{*}base") or "")
    database = root.findtext("{*}siteinfo/{*}dbname") or (base and base[1] + base[2].replace("wikipedia", "wiki"))
    named = re.match(r"([a-z_]+wiki)-", path.name)
    database = database or (named and named[1]) or root.get("{http://www.w3.org/XML/1998/namespace}lang")
    if not database or not re.fullmatch(r"[\w-]+", database, re.ASCII):
        raise UserError(f"{path} does not say which wiki it is from. Name it like enwiki-export.xml.")
    listed = root.iterfind("{*}siteinfo/{*}namespaces/{*}namespace")
    site = Site(
        wiki=wiki_code(database),
        names=tuple((entry.text, int(entry.get("key"))) for entry in listed if entry.text),
        first_letter=root.findtext("{*}siteinfo/{*}case") != "case-sensitive",
        splittable=b"<mediawiki" in head,
    )
    return _with_siteinfo(site, Path(siteinfo)) if siteinfo else site


def _parse_header(path: Path, head: bytes) -> etree._Element:
    if not head:
        raise UserError(f"{path} is empty.")
    parser = etree.XMLPullParser(("start",), resolve_entities=False, recover=True)
    parser.feed(head)
    root = next((element for _, element in parser.read_events()), None)
    if root is None or root.tag.rpartition("}")[2] != "mediawiki":
        raise UserError(f"{path} is not a Wikipedia dump: it does not start with <mediawiki>.")
    if root.getroottree().docinfo.doctype:
        raise UserError(f"{path} has a DOCTYPE, which no Wikipedia dump has. Its entities would not be expanded.")
    return root


def _with_siteinfo(site: Site, path: Path) -> Site:
    try:
        with reading(path), open_dump(path) as file:
            query = json.load(file)["query"]
        entries = [*query["namespaces"].values(), *query.get("namespacealiases", [])]
        aliases = [(entry.get(key), entry["id"]) for entry in entries for key in ("*", "name", "alias", "canonical")]
        words = [
            word for magic in query.get("magicwords", []) if magic["name"] == "redirect" for word in magic["aliases"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{path} is not a siteinfo-namespaces file ({error!r}).") from error
    # PHP's pattern is `/^([a-z]+)(.*)$/sD`. Only a plain list of letters carries over to our regex engine.
    letters = re.match(r"/\^\((\[(?:a-z|\w)+\])\+\)", query.get("general", {}).get("linktrail", ""))
    return replace(
        site,
        aliases=tuple((name, key) for name, key in aliases if name),
        redirect_words=site.redirect_words + tuple(words),
        link_trail=letters[1] if letters else site.link_trail,
    )
