"""Pages in batches that are large enough for column operations and small enough for flat memory."""

from collections.abc import Iterable, Iterator

from wikityper.dumps.pages import Page

BATCH_CHARACTERS = 24_000_000
_PAGE_OVERHEAD = 500


def batched(pages: Iterable[Page], characters: int = BATCH_CHARACTERS) -> Iterator[list[Page]]:
    batch, size = [], 0
    for page in pages:
        batch.append(page)
        size += len(page.text) + _PAGE_OVERHEAD
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
