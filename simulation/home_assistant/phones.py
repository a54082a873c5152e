"""Phones that register with mobile_app, and a stand-in for their push server on loopback."""

import asyncio
from typing import Any, Self

from aiohttp import web

from .client import PATIENCE, Client
from .configuration import HOST


class Phone:
    """Keeps the pushes that it gets, and sends back taps as the app does."""

    def __init__(self) -> None:
        self.device_id = self.webhook_id = ""
        self.pushes: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        # What the push server answers for it.
        self.status = 201

    async def next_push(self) -> dict[str, Any]:
        """Return the oldest push that has not been looked at."""
        return await asyncio.wait_for(self.pushes.get(), PATIENCE)

    async def tap(self, client: Client, push: dict[str, Any], title: str) -> None:
        """Tap one of a push's buttons."""
        (action,) = (b["action"] for b in push["data"]["actions"] if b["title"] == title)
        event = {"event_type": "mobile_app_notification_action", "event_data": {"action": action}}
        await client.rest(
            "POST", f"webhook/{self.webhook_id}", {"type": "fire_event", "data": event}
        )


class PushServer:
    """As a context manager, it listens on a free port."""

    def __init__(self) -> None:
        self._phones: dict[str, Phone] = {}
        app = web.Application()
        app.router.add_post("/push", self._take)
        self._runner = web.AppRunner(app)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    async def register(
        self, client: Client, name: str, *, apple: bool = False, push: bool = True
    ) -> Phone:
        """Register a phone with a Home Assistant that has mobile_app."""
        token = f"phone{len(self._phones)}"
        phone = self._phones[token] = Phone()
        url = f"http://{HOST}:{self._runner.addresses[0][1]}/push"
        registration = {
            **dict.fromkeys(("app_id", "app_name", "app_version", "model", "os_version"), "1"),
            "app_data": {"push_token": token, "push_url": url} if push else {},
            "device_id": token,
            "device_name": name,
            "manufacturer": "Apple" if apple else "Google",
            "os_name": "iOS" if apple else "Android",
            "supports_encryption": False,
        }
        registered = await client.rest("POST", "mobile_app/registrations", registration)
        phone.webhook_id = registered["webhook_id"]
        devices = await client.command("config/device_registry/list")
        (phone.device_id,) = (d["id"] for d in devices if ["mobile_app", token] in d["identifiers"])
        return phone

    async def _take(self, request: web.Request) -> web.Response:
        push = await request.json()
        phone = self._phones[push["push_token"]]
        if phone.status == web.HTTPCreated.status_code:
            phone.pushes.put_nowait(push)
        return web.json_response({}, status=phone.status)
