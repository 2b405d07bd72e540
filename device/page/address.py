"""Where the page listens, and how its address is told to the owner."""

import contextlib
import errno
import fcntl
import io
import socket
import struct

import segno

from engine.errors import Failure

LOOPBACK = "127.0.0.1"
# IPv4 only: a home router keeps those addresses to the house, while an IPv6 one may be reachable from anywhere.
EVERY_ADDRESS = "0.0.0.0"
QUIET_ZONE_MODULES = 2

# From netdevice(7): the request, and where the address lies in the `struct ifreq` that comes back.
_SIOCGIFADDR, _IFREQ, _ADDRESS = 0x8915, struct.Struct("40s"), slice(20, 24)
_WHITE_ON_BLACK, _USUAL_COLOURS = "\x1b[97;40m", "\x1b[0m"


def listen(port: int, in_house: bool) -> socket.socket:
    try:
        return socket.create_server((EVERY_ADDRESS if in_house else LOOPBACK, port))
    except OSError as error:
        causes = {errno.EADDRINUSE: "another program is using it", errno.EACCES: "ports below 1024 need root"}
        cause = causes.get(error.errno or 0, error.strerror)
        raise Failure(
            f"the page cannot listen on port {port}: {cause}. Choose another with --page PORT, or use --page off."
        ) from None


def house_address() -> str:
    """That of the first network that is up. Before there is one, the name that the box will have on it."""
    with contextlib.suppress(OSError), socket.socket() as probe:
        for _, name in sorted(socket.if_nameindex()):
            with contextlib.suppress(OSError):
                address = socket.inet_ntoa(fcntl.ioctl(probe, _SIOCGIFADDR, _IFREQ.pack(name.encode()))[_ADDRESS])
                if not address.startswith(("127.", "169.254.")):
                    return address
    return f"{socket.gethostname().partition('.')[0]}.local"


def qr_code(link: str, coloured: bool) -> str:
    """Its blocks are the light modules, so a terminal is given the colours, in case its own are dark on light."""
    drawn = io.StringIO()
    segno.make(link, micro=False).terminal(drawn, border=QUIET_ZONE_MODULES, compact=True)
    lines = drawn.getvalue().splitlines()
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_USUAL_COLOURS}" if coloured else line for line in lines)
