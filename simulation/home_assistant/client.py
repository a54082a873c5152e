"""A small client for Home Assistant's REST and websocket APIs."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import aiohttp

from .configuration import OWNER

# Long enough for a machine that is busy with other work.
PATIENCE = 120


class RefusedError(Exception):
    """Home Assistant answered with an error."""


async def eventually[T](check: Callable[[], Awaitable[T | None]], seconds: float = PATIENCE) -> T:
    """Return the first true value that `check` gives, or raise TimeoutError."""
    async with asyncio.timeout(seconds):
        while True:
            if found := await check():
                return found
            await asyncio.sleep(0.2)


class Client:
    """One connection. Its REST calls work for the 30 minutes that an access token lasts."""

    def __init__(self, session: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse):
        self._session, self._socket = session, socket
        self._ids = count(1)
        self._inboxes: dict[int, asyncio.Queue[Any]] = {}

    async def rest(self, method: str, path: str, body: Any = None) -> Any:
        """Call `/api/<path>`."""
        async with self._session.request(method, f"/api/{path}", json=body) as response:
            if not response.ok:
                raise RefusedError(f"{path}: {response.status} {await response.text()}")
            return await response.json()

    async def command(self, kind: str, /, **fields: Any) -> Any:
        """Send a websocket command and return its result."""
        number, result = await self._send(kind, fields)
        del self._inboxes[number]
        return result

    async def subscribe(self, kind: str, /, **fields: Any) -> asyncio.Queue[Any]:
        """Send a subscription and return the queue of its events."""
        number, _ = await self._send(kind, fields)
        return self._inboxes[number]

    async def action(self, name: str, /, *, response: bool = False, **data: Any) -> Any:
        """Perform `domain.action`, and return its response if one is asked for."""
        domain, service = name.split(".")
        call = {"domain": domain, "service": service, "service_data": data}
        return (await self.command("call_service", **call, return_response=response)).get(
            "response"
        )

    async def states(self) -> dict[str, dict[str, Any]]:
        """Return every state by entity id."""
        return {state["entity_id"]: state for state in await self.command("get_states")}

    async def until_state(self, entity_id: str, wanted: str) -> None:
        """Wait for an entity to have a state."""

        async def reached() -> bool:
            return (await self.states()).get(entity_id, {}).get("state") == wanted

        await eventually(reached)

    async def until_recorded(self) -> None:
        """Wait until the recorder has taken all the states that it was given."""

        async def recorded() -> bool:
            return bool((await self.command("recorder/info"))["backlog"] == 0)

        await eventually(recorded)

    async def ask(self, sentence: str) -> str:
        """Put a sentence to the Assist pipeline, and return its answer."""
        stages = {"start_stage": "intent", "end_stage": "intent"}
        events = await self.subscribe("assist_pipeline/run", **stages, input={"text": sentence})
        while (event := await events.get())["type"] != "intent-end":
            if event["type"] == "error":
                raise RefusedError(f"{sentence}: {event['data']}")
        return str(event["data"]["intent_output"]["response"]["speech"]["plain"]["speech"])

    async def flow(self, handler: str | list[str], *answers: dict[str, Any]) -> Any:
        """Answer a domain's config flow, or the subentry flow `[entry id, type]`, step by step."""
        path = f"config/config_entries/{'flow' if isinstance(handler, str) else 'subentries/flow'}"
        step = await self.rest("POST", path, {"handler": handler})
        for answer in answers:
            step = await self.rest("POST", f"{path}/{step['flow_id']}", answer)
        return step

    async def listen(self) -> None:
        """Deliver messages until the connection closes."""
        async for frame in self._socket:
            message = frame.json()
            if (inbox := self._inboxes.get(message["id"])) is not None:
                inbox.put_nowait(message.get("event", message))
        for inbox in self._inboxes.values():
            inbox.shutdown()

    async def _send(self, kind: str, fields: dict[str, Any]) -> tuple[int, Any]:
        number = next(self._ids)
        inbox = self._inboxes[number] = asyncio.Queue()
        await self._socket.send_json({"id": number, "type": kind} | fields)
        answer = await inbox.get()
        if not answer["success"]:
            raise RefusedError(f"{kind}: {answer['error']}")
        return number, answer["result"]


@asynccontextmanager
async def connect(url: str, user: str = OWNER) -> AsyncIterator[Client]:
    """Sign in as the user with that id, through the trusted network."""
    async with aiohttp.ClientSession(url) as session:
        token = await _access_token(session, f"{url}/", user)
        session.headers["Authorization"] = f"Bearer {token}"
        async with session.ws_connect("/api/websocket", max_msg_size=0) as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": token})
            await socket.receive_json()
            client = Client(session, socket)
            listening = asyncio.create_task(client.listen())
            try:
                yield client
            finally:
                listening.cancel()


async def _access_token(session: aiohttp.ClientSession, origin: str, user: str) -> str:
    login = {"client_id": origin, "redirect_uri": origin, "handler": ["trusted_networks", None]}
    async with session.post("/auth/login_flow", json=login, raise_for_status=True) as response:
        step = await response.json()
    # It asks who is there only if there is more than one user.
    if step["type"] == "form":
        path, choice = f"/auth/login_flow/{step['flow_id']}", {"client_id": origin, "user": user}
        async with session.post(path, json=choice, raise_for_status=True) as response:
            step = await response.json()
    grant = {"client_id": origin, "grant_type": "authorization_code", "code": step["result"]}
    async with session.post("/auth/token", data=grant, raise_for_status=True) as response:
        return str((await response.json())["access_token"])
