"""Reading the text files that users type or save: settings, seeds and labels."""

import json
import re
from pathlib import Path

from wikityper.errors import UserError


def read_user_text(path: Path) -> str:
    try:
        data = path.read_bytes()
        # The standard library's one reader of byte order marks.
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8 (CSV UTF-8).") from error


def unquoted(cell: str) -> str:
    """A cell without the quotes that a spreadsheet puts around it."""
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*"', cell) else cell


def type_name(written: str) -> str:
    return "_".join(written.upper().split())
