"""Prints the JSON Schema of all that crosses the wire. The page's types are generated from it."""

import json
from typing import Any

from pydantic import BaseModel

from ginromi.app.coach import wire as coach
from ginromi.app.core.score import Score
from ginromi.app.core.wire import Link
from ginromi.app.pad import wire as pad
from ginromi.app.player import wire as player
from ginromi.app.table import wire
from ginromi.standalone.wire import Contents, Imported


class Wire(BaseModel):
    to_seat: wire.ToSeat
    from_seat: wire.FromSeat
    request: wire.NewTable | wire.NewTicket | wire.Claim
    score: Score
    answer: wire.Setup | wire.Examples | wire.SeatKey | wire.Ticket | wire.TicketInfo | Link
    coach_request: coach.AskHint | coach.Retry | coach.Remembered | coach.Answer | coach.AskHabits
    coach_answer: coach.Hint | coach.ReviewKey | coach.Overview | coach.Replay | coach.Lesson
    coach_finding: coach.Analysed | coach.Habits
    pad_request: pad.NewPad | pad.PadChange | pad.TypedCards
    pad_answer: pad.PadKey | pad.PadView | pad.Scored
    player_request: player.Visit
    player_answer: player.PlayerView | player.LinkInfo
    outline: wire.Outline
    standalone_answer: Contents | Imported


def main() -> None:
    schema: dict[str, Any] = Wire.model_json_schema(mode="serialization")
    for model in (schema, *schema["$defs"].values()):
        fields = model.get("properties", {})
        # A title would turn each field into a type of its own.
        for field in fields.values():
            field.pop("title", None)
        if fields:
            model.update(required=list(fields), additionalProperties=False)
    print(json.dumps(schema))


if __name__ == "__main__":
    main()
