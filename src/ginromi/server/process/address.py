"""Where the server can be reached, and by which names."""

import re
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from ginromi.game.errors import GinromiError

LOOPBACK = "127.0.0.1"
_USUAL_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::\d{1,5})?")
_VIRTUAL_ADAPTERS = re.compile(
    r"docker|br-|bridge|veth|virbr|vmnet|vbox|virtual|tun|tap|wg|vpn|tailscale|zerotier",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Address:
    port: int
    lan_host: str | None = None
    """This is the computer's address on the local network, if the server is open to it."""
    public_url: str | None = None
    local_host: str = LOOPBACK
    other_hosts: tuple[str, ...] = ()
    """One of these may be right, where `lan_host` is a wrong guess."""

    @classmethod
    def of(cls, host: str, port: int, lan: bool = False, public: str | None = None) -> "Address":
        """Describe a server that listens on `host`. One with a public name answers to no other."""
        everywhere, named = ip_address(host).is_unspecified, f"[{host}]" if ":" in host else host
        on_lan = lan or not (public or _is_loopback(host))
        local = LOOPBACK if everywhere else named
        if not on_lan:
            return cls(port, None, public, local)
        likeliest, *others = lan_hosts() if everywhere else [named]
        return cls(port, likeliest, public, local, tuple(others))

    @property
    def local_url(self) -> str:
        return f"http://{self.local_host}:{self.port}"

    @property
    def private(self) -> bool:
        """Tell whether only this computer can reach the server."""
        return not (self.lan_host or self.public_url)

    def for_others(self, host_header: str = "") -> str:
        """Return the scheme, host and port with which a link for another device should begin.

        That is the public URL, or else the request's own Host unless it is a loopback name, or else
        this computer's address on the local network.
        """
        if self.public_url:
            return self.public_url
        name = _name(host_header)
        if name and not _is_loopback(name):
            return f"http://{host_header}"
        return f"http://{self.lan_host or self.local_host}:{self.port}"

    def answers_to(self, host_header: str) -> bool:
        """Tell whether a request's Host is one of this server's own names.

        Others must be refused, since a web site could point its name here (DNS rebinding).
        """
        name = _name(host_header)
        if name is None:
            return False
        if _is_loopback(name) or name == self.local_host.strip("[]") or self._is_public(name):
            return True
        return self.lan_host is not None and (_is_ip(name) or name in _own_names())

    def origins(self, host_header: str) -> list[str]:
        """List the origins that this server's own page may have come from."""
        public = [self.public_url] if self.public_url else []
        direct = [] if self._is_public(_name(host_header)) else [f"http://{host_header.lower()}"]
        return public + direct

    def _is_public(self, name: str | None) -> bool:
        return self.public_url is not None and name == urlsplit(self.public_url).hostname


def public_origin(url: str) -> str:
    """Write a URL as browsers write it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        host = f"[{name}]" if ":" in name else name
        if parts.scheme in _USUAL_PORTS and _name(host) and not extras:
            suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
            return f"{parts.scheme}://{host}{suffix}"
    except ValueError:
        pass
    raise GinromiError(
        "usage",
        "{name} takes a URL with no path, such as {example}",
        name="--public-url",
        example="https://romi.example.org",
    )


def lan_hosts() -> list[str]:
    """List this computer's addresses, first the one that a phone most likely reaches."""
    found = [
        (bool(_VIRTUAL_ADAPTERS.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [*dict.fromkeys(ip for *_, ip in sorted(found))] or [_own_names()[-1]]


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
