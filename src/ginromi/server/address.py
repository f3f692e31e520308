"""Where the server can be reached, and by which names."""

import re
import socket
from dataclasses import dataclass
from ipaddress import ip_address

import ifaddr

LOOPBACK = "127.0.0.1"
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::\d{1,5})?")
_VIRTUAL_ADAPTERS = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|tun|tap|wg", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Address:
    port: int
    lan_host: str | None = None
    """This computer on the local network, if the server is open to it."""

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def for_others(self, host_header: str = "") -> str:
        """The start of a link to pass on. An address that already worked from afar is kept."""
        name = _name(host_header)
        if name and not _is_loopback(name):
            return f"http://{host_header}"
        return f"http://{self.lan_host or LOOPBACK}:{self.port}"

    def answers_to(self, host_header: str) -> bool:
        """Refuses other names, which a web site could point at this computer (DNS rebinding)."""
        name = _name(host_header)
        if name is None or _is_loopback(name):
            return name is not None
        return self.lan_host is not None and (_is_ip(name) or name in _own_names())


def lan_host() -> str:
    """The address that a phone on the same network most likely reaches."""
    found = [
        (bool(_VIRTUAL_ADAPTERS.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else _own_names()[-1]


def _name(host_header: str) -> str | None:
    host = _HOST.fullmatch(host_header.lower())
    return (host[1] or host[2]) if host else None


def _own_names() -> tuple[str, ...]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return name, short, f"{short}.local"


def _is_ip(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_ip(name) and ip_address(name).is_loopback)
