"""Appends to three rooms for ever, and prints each commit once it is confirmed."""

import asyncio
import itertools
import sys
from pathlib import Path

from lookalive.store import open_store
from lookalive.store.sqlite import log


async def write(store, code):
    await store.create(code, f"{code} 0".encode())
    lease, commits, _ = await store.claim(code)
    for seq in itertools.count(len(commits)):
        await store.append(lease, seq, f"{code} {seq}".encode())
        print(code, seq, flush=True)


async def main():
    log.COMMITS_BETWEEN_BOOKMARKS = 20
    store = await open_store(Path(sys.argv[1]))
    await asyncio.gather(*(write(store, code) for code in "ABC"))


asyncio.run(main())
