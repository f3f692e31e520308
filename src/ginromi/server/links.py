"""Links for another device."""

import segno
from fastapi import Request

from . import wire
from .address import Address


def link_to(request: Request, page: str, token: str) -> wire.Link:
    address: Address = request.app.state.address
    # After the #, the token reaches no server log and no chat app's preview.
    url = f"{address.for_others(request.headers['host'])}/{page}#{token}"
    qr = segno.make_qr(url).svg_data_uri(light="#fff", border=3, omitsize=True)
    return wire.Link(url=url, qr=qr, loopback=address.private)
