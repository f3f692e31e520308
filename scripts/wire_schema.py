"""Prints the JSON Schema of all that crosses the wire. The page's types are generated from it."""

import json
from typing import Any

from pydantic import create_model

from ginromi.app.core.score import Score
from ginromi.app.table import wire
from ginromi.standalone.routes import ROUTES


def main() -> None:
    types: dict[str, Any] = {"to_seat": wire.ToSeat, "from_seat": wire.FromSeat, "score": Score}
    for route in ROUTES:
        for each in (route.signature.return_annotation, route.body and route.body.annotation):
            if each not in (None, bytes):
                types[f"type_{len(types)}"] = each
    schema = create_model("Wire", **types).model_json_schema(mode="serialization")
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
