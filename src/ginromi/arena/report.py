"""Gathers a contest's figures as `ginromi arena --json` prints them."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from .tally import Tally


def report(bots: Sequence[str], tally: Tally) -> dict[str, Any]:
    """Report on two bots. Where a value is a list of two, it has an entry for each bot."""
    return {
        "bots": list(bots),
        "pairs": tally.lead.pairs,
        "deals": tally.lead.bottom,
        "lead": tally.lead.value,
        "lead_interval": tally.lead.interval(),
        "final_lead": tally.final_lead.value,
        "final_lead_interval": tally.final_lead.interval(),
        "win_rate": tally.win_rate.value,
        "win_rate_interval": tally.win_rate.proportion_interval(),
        "endings": tally.endings | {"void": tally.void},
        "forfeits": tally.endings["forfeit"][::-1],
        "first_forfeits": [asdict(each) for each in tally.first_forfeits],
        "cut_off": tally.cut_off,
        "mean_seconds": [each.seconds / max(each.decisions, 1) for each in tally.clocks],
        "worst_seconds": [each.worst for each in tally.clocks],
    }
