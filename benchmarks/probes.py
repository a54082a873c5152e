"""Watch a process from inside: its longest callback, its memory and what it writes."""

import asyncio
import ctypes
import gc
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch


class Callbacks:
    """The CPU time of the loop's longest callback. Garbage collection is counted apart."""

    def __init__(self) -> None:
        self.longest, self.culprit, self.longest_collection = 0.0, "", 0.0
        self._collecting, self._collection_began = 0.0, 0.0

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Time every callback of the loop."""
        original = vars(asyncio.Handle)["_run"]

        def timed(handle: asyncio.Handle) -> None:
            self._collecting, began, name = 0.0, time.thread_time(), _name(handle)
            original(handle)
            # The benchmark's own WebSocket client stands for a browser.
            if name == "Client.listen":
                return
            if (spent := time.thread_time() - began - self._collecting) > self.longest:
                self.longest, self.culprit = spent, name

        gc.callbacks.append(self._on_collection)
        try:
            with patch.object(asyncio.Handle, "_run", timed):
                yield
        finally:
            gc.callbacks.remove(self._on_collection)

    def _on_collection(self, phase: str, _details: dict[str, int]) -> None:
        if phase == "start":
            self._collection_began = time.thread_time()
        elif asyncio.events._get_running_loop():  # noqa: SLF001
            spent = time.thread_time() - self._collection_began
            self._collecting += spent
            self.longest_collection = max(self.longest_collection, spent)


def _name(handle: asyncio.Handle) -> str:
    callback = handle._callback  # noqa: SLF001
    task = getattr(callback, "__self__", None)
    found = task.get_coro() if isinstance(task, asyncio.Task) else callback
    return getattr(found, "__qualname__", type(found).__name__)


def resident_megabytes() -> tuple[float, float]:
    """Return this process's own memory, before and after glibc hands back what has been freed."""
    gc.collect()
    untrimmed = _megabytes("RssAnon")
    ctypes.CDLL(None).malloc_trim(0)
    return untrimmed, _megabytes("RssAnon")


@contextmanager
def peak_growth() -> Iterator[list[float]]:
    """Give a list that gains the megabytes by which this process's own memory peaked in a block."""
    found, before = [], resident_megabytes()[1]
    Path("/proc/self/clear_refs").write_text("5")
    yield found
    # Pages of libraries are counted in the peak, but are the kernel's to drop.
    found.append(_megabytes("VmHWM") - _megabytes("RssFile") - before)


def _megabytes(figure: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition(f"{figure}:")[2].split()[0]) / 1024


@contextmanager
def storage_writes() -> Iterator[list[int]]:
    """Give a list that gains the bytes that storage wrote meanwhile, as asked and as on disk."""
    (thread,) = (t for t in threading.enumerate() if t.name.startswith("habitus_storage"))

    def counted() -> list[int]:
        lines = Path(f"/proc/self/task/{thread.native_id}/io").read_text().splitlines()
        figures = dict(line.split(": ") for line in lines)
        return [int(figures["wchar"]), int(figures["write_bytes"])]

    found, before = [], counted()
    yield found
    found += (after - first for first, after in zip(before, counted(), strict=True))
