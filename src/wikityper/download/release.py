"""One dump of one wiki, as a list of files to fetch."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    algorithm: str
    """A name that hashlib knows."""
    digest: str
    kind: str
    """'pages', 'siteinfo' or the name of an SQL table."""
    path: Path

    @property
    def partial(self) -> Path:
        return self.path.with_name(f"{self.name}.part")

    def is_fetched(self) -> bool:
        """A file gets its name only once its checksum is right, so gigabytes need not be read again."""
        return self.path.is_file() and self.path.stat().st_size == self.size

    def bytes_held(self) -> int:
        try:
            return self.partial.stat().st_size
        except FileNotFoundError:
            return self.size if self.is_fetched() else 0


@dataclass(frozen=True)
class Release:
    wiki: str
    date: str
    """YYYYMMDD"""
    files: list[RemoteFile]
