"""The OpenAPI description, made from the handlers' own types and docstrings."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from starlette.responses import Response

from gamenight.server.endpoint import Endpoint, Problem


def describe(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    used = [kind for each in endpoints for kind in (each.body_type, each.answer_type)]
    types = [Problem, *(kind for kind in used if kind not in (None, bytes, Response))]
    schemas, components = msgspec.json.schema_components(
        types, ref_template="#/components/schemas/{name}"
    )

    def content(kind: Any) -> dict[str, Any]:
        if kind in (bytes, Response):
            return {"*/*": {"schema": {"format": "binary"}}}
        return {"application/json": {"schema": schemas[types.index(kind)]}}

    paths: dict[str, dict[str, Any]] = {}
    for each in endpoints:
        operation: dict[str, Any] = {
            "operationId": each.handler.__name__,
            "summary": each.handler.__doc__,
            "tags": ["private" if each.path.startswith("/api/ui/") else "public"],
            "parameters": [
                {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
                for name in re.findall(r"{(\w+)}", each.path)
            ],
            "responses": {
                "200": {"description": "Done.", "content": content(each.answer_type)},
                "4XX": {"description": "Refused. Nothing changed.", "content": content(Problem)},
            },
        }
        operation["parameters"] += [
            {"name": name, "in": "query", "schema": {"type": "string"}} for name in each.queries
        ]
        if each.body_type is not None:
            operation["requestBody"] = {"required": True, "content": content(each.body_type)}
        paths.setdefault(each.path, {})[each.method.lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "gamenight", "version": "1"},
        "paths": paths,
        "security": [{}, {"token": []}],
        "components": {
            "schemas": components,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
