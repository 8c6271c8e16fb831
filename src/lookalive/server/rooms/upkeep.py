"""Looking after the store: noticing when it works again, and deleting old rooms."""

import asyncio
import logging

from lookalive.server.metrics import Metrics
from lookalive.server.settings import Settings
from lookalive.store.contract import Store, StoreError

log = logging.getLogger(__name__)

PROBE_EVERY_S = 0.5
SWEEP_EVERY_S = 3_600
DAY_S = 86_400


class Upkeep:
    def __init__(self, store: Store, settings: Settings, metrics: Metrics) -> None:
        self._store, self._metrics = store, metrics
        self._probing: asyncio.Task[None] | None = None
        self._sweeping = asyncio.create_task(self._sweep(settings))

    @property
    def writable(self) -> bool:
        return self._probing is None

    def report(self, error: StoreError) -> None:
        """No room is entered from now until a write has worked."""
        if self._probing is None:
            log.error("play is paused, because moves cannot be saved: %s", error)
            self._metrics.storage_up = False
            self._probing = asyncio.create_task(self._probe())

    def stop(self) -> None:
        self._sweeping.cancel()
        if self._probing:
            self._probing.cancel()

    async def _probe(self) -> None:
        while not self._metrics.storage_up:
            await asyncio.sleep(PROBE_EVERY_S)
            try:
                await self._store.probe()
            except StoreError:
                continue
            self._metrics.storage_up = True
        self._probing = None
        log.warning("moves can be saved again, and play goes on")

    async def _sweep(self, settings: Settings) -> None:
        keep_s = settings.keep_days * DAY_S
        while True:
            try:
                if deleted := await self._store.delete_idle(keep_s, settings.class_days * DAY_S):
                    log.info("deleted %d old rooms", deleted)
            except StoreError as error:
                log.error("old rooms could not be deleted: %s", error)
            await asyncio.sleep(min(SWEEP_EVERY_S, max(keep_s / 4, 1)))
