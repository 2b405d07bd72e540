"""Tells systemd that the table is ready and alive, as sd_notify(3) describes. Without systemd it does nothing."""

import os
import socket
import time
from contextlib import suppress

LONGEST_GAP_S = 1.0


class Supervisor:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        limit_us = os.environ.get("WATCHDOG_USEC", "")
        self._gap_s = min(LONGEST_GAP_S, int(limit_us) / 1e6 / 4) if limit_us.isdecimal() else LONGEST_GAP_S
        self._fed_at = float("-inf")

    def tell(self, message: str) -> None:
        if self._address:
            # A supervisor that is gone or not reading must not hold up the game.
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message.encode(), self._address)

    def heartbeat(self) -> None:
        if (now := time.monotonic()) - self._fed_at >= self._gap_s:
            self._fed_at = now
            self.tell("WATCHDOG=1")
