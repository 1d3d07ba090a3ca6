"""A server, as the household uses it."""

import json
import sqlite3
from contextlib import closing

from gamenight.storage.database import FILE_NAME
from tests.records import farkle_pad
from tests.serving import RemoteTable, bearer, new_device


class House:
    def __init__(self, server):
        self.server, self.device = server, new_device()
        self.token = f"{self.device},{server.household()}"

    def ask(self, method, path, **request):
        return self.server.http.request(
            method, f"/api/ui/{path}", headers=bearer(self.token), **request
        )

    def get(self, path, **params):
        return self.ask("GET", f"history/{path}", params=params).raise_for_status().json()

    def send(self, data, **params):
        data = data if isinstance(data, bytes) else json.dumps(data, indent=1).encode()
        return self.ask("POST", "history/import", content=data, params=params)

    def add(self, *players, **how):
        return self.send(farkle_pad(players, **how), again="yes").raise_for_status().json()["code"]

    def id_of(self, name):
        (found,) = (each["id"] for each in self.get("people") if each["name"] == name)
        return found

    def amend(self, how, person, **body):
        return self.ask("POST", f"history/{how}", json={"person": person, **body})

    def rename(self, old, new):
        return self.amend("rename", self.id_of(old), name=new)

    def totals(self):
        return {p["name"]: (p["games"], p["wins"], p["money"]) for p in self.get("people")}

    def names_at(self, code):
        return [seat["name"] for seat in RemoteTable(self.server, code, None).look()["seats"]]

    def sql(self, statement, values=()):
        with closing(sqlite3.connect(self.server.data / FILE_NAME)) as db, db:
            return db.execute(statement, values).fetchall()
