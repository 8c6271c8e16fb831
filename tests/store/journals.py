import asyncio


async def new_room(store, code="KXQZB", commits=(b"first",)):
    """Returns the lease."""
    assert await store.create(code, commits[0])
    lease = (await store.claim(code)).lease
    for seq, commit in enumerate(commits[1:], 1):
        await store.append(lease, seq, commit)
    return lease


async def outcomes(*futures):
    """None for each that succeeded, and the error's type for each that did not."""
    results = await asyncio.gather(*futures, return_exceptions=True)
    return [result and type(result) for result in results]
