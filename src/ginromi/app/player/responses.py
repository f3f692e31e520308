"""What a player's lists show of a pad, a review and a device."""

from ..coach.wire import Overview
from ..core.score import score
from ..pad.requests import OpenPad
from . import wire
from .store import Device


def pad_summary(opened: OpenPad) -> wire.PadSummary:
    pad, position, _ = opened.opened.state
    changed = max((row.time or 0 for row in pad.rows), default=0)
    return wire.PadSummary(
        names=list(pad.names), position=position, changed=changed, **score(pad.standing)
    )


def review_note(
    shown: Overview, at: tuple[str, int] | None, before: wire.ReviewNote | None
) -> wire.ReviewNote:
    done = [deal.summary.lost for deal in shown["deals"] if deal.summary]
    lost = [sum(each) / len(done) for each in zip(*done, strict=True)]
    table, seat = at or ((before["table"], before["seat"]) if before else (None, None))
    return wire.ReviewNote(
        players=shown["players"],
        totals=shown["totals"],
        bonuses=shown["bonuses"],
        final_totals=shown["final_totals"],
        table=table,
        seat=seat,
        lost=lost if len(done) == len(shown["deals"]) else before and before["lost"],
    )


def device_name(device: Device) -> str:
    return device.key_hash[:16]


def listed_device(device: Device, own_key_hash: str) -> wire.ListedDevice:
    is_this = device.key_hash == own_key_hash
    return {
        "name": device_name(device),
        "label": device.label,
        "seen": device.seen,
        "is_this": is_this,
    }
