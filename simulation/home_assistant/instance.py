"""One Home Assistant process and its configuration folder."""

import asyncio
import os
import signal
import socket
from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from typing import Any, Self

import aiohttp

from .client import PATIENCE, Client, connect, eventually
from .configuration import HOST, OWNER, add_integration, write_configuration

LATEST = "2026.12"
# Habitus takes a far longer leap for a time in which it was not running.
LONGEST_STEP = 300
# A timer is due a little after the time that it was set for, the more so on a busy machine.
TIMER_LAG = 0.5


def free_port(preferred: int = 0) -> int:
    """Return `preferred` if nothing listens on it, or else any free port."""
    with socket.socket() as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((HOST, preferred))
        except OSError:
            probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


async def install(version: str = LATEST, *, bare: bool = False) -> str:
    """Install Home Assistant unless that is done, and return the path of its Python."""
    script = Path(__file__).with_name("install.sh")
    process = await asyncio.create_subprocess_exec(script, version, *["bare"] * bare, stdout=PIPE)
    python, _ = await process.communicate()
    if process.returncode:
        raise RuntimeError(f"Home Assistant {version} could not be installed")
    return python.decode().strip()


class Instance:
    """Writes a configuration into an empty folder. As a context manager, it runs it.

    `copy` copies the integration as an installation does, where the default links to it.
    `bare` leaves Home Assistant to install the integration's requirements.
    """

    def __init__(
        self,
        folder: Path,
        *,
        version: str = LATEST,
        port: int = 0,
        time_zone: str = "Europe/London",
        language: str = "en",
        configuration: dict[str, Any] | None = None,
        copy: bool = False,
        bare: bool = False,
    ) -> None:
        self.folder, self.port = folder.resolve(), free_port(port)
        self.url = f"http://{HOST}:{self.port}"
        self._version, self._bare = version, bare
        self._python: str | None = None
        self._output = self.folder / "output.log"
        write_configuration(folder, self.port, time_zone, language, configuration or {})
        add_integration(folder, copy=copy)

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return self._output.read_text(encoding="utf-8")

    def client(self, user: str = OWNER) -> AbstractAsyncContextManager[Client]:
        """Return a connection to enter. It does not outlive a restart."""
        return connect(self.url, user)

    async def start(self, at: float | None = None) -> None:
        """Start, or start again on the same configuration, and wait until it is running.

        With `at`, its clock begins at that time, and the action `clock.leap` moves it on.
        """
        self._python = self._python or await install(self._version, bare=self._bare)
        pip = ["--skip-pip-packages", "home-assistant-frontend"] if self._bare else ["--skip-pip"]
        with self._output.open("ab") as output:
            self.process = await asyncio.create_subprocess_exec(
                self._python,
                *("-P", str(Path(__file__).with_name("launcher.py"))),
                *("--config", str(self.folder), "--log-no-color", *pip),
                cwd=self.folder,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "SIMULATED_TIME": str(at or "")},
                stdin=DEVNULL,
                stdout=output,
                stderr=STDOUT,
            )
        try:
            await eventually(self._is_running, 3 * PATIENCE)
        except BaseException:
            await self.kill()
            raise

    async def live_until(self, moment: float, events: Iterable[float]) -> None:
        """Leap to a moment in steps, so that the timers of these events fire at their time."""
        async with self.client() as client:
            now = (await client.action("clock.read", response=True))["time"]
            steps = range(int(now), int(moment), LONGEST_STEP)
            stops = sorted([*steps, *(time + TIMER_LAG for time in events)])
            leap = {"to": moment, "stops": [stop for stop in stops if now < stop < moment]}
            # A websocket would be closed, as its pings cannot be answered in leaping time.
            await client.rest("POST", "services/clock/leap", leap)

    async def stop(self) -> None:
        """Stop cleanly, as a service manager would."""
        try:
            await asyncio.wait_for(self._end(signal.SIGTERM), PATIENCE)
        finally:
            await self.kill()

    async def kill(self) -> None:
        """Stop at once, as a power cut would."""
        await self._end(signal.SIGKILL)

    async def _end(self, how: signal.Signals) -> None:
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        await self.process.wait()
        # The thread that waited for it ends a moment later, and tests look for leftover threads.
        await asyncio.sleep(0.1)

    async def _is_running(self) -> bool:
        if self.process.returncode is not None:
            raise RuntimeError(f"Home Assistant stopped while starting:\n{self.log}")
        with suppress(aiohttp.ClientError):
            async with self.client() as client:

                async def started() -> bool:
                    return bool((await client.command("get_config"))["state"] == "RUNNING")

                return await eventually(started)
        return False
