"""Tables with a fixed deal, imported as records."""

from tests.browser.helpers import Table
from tests.serving import new_device


def table_from(server, record, bots=None, pace="instant", countdown=None):
    """A table in play where `record` ends. `bots` gives levels by seat; the rest are people."""
    levels = [(bots or {}).get(seat) for seat in range(len(record["players"]))]
    host = new_device()
    noted = {"format": 1, "bots": levels} | record
    made = server.ask("/api/ui/history/import?again=yes", noted, f"{host},{server.household_token}")
    table = Table(server, record["game"], made["code"], host)
    table.do(host, "set_settings", settings={"pace": pace, "countdown": countdown})
    # An import leaves everyone on the host's device.
    for number, seat in enumerate(table.snapshot()["seats"]):
        if seat["person"]:
            table.tokens[number] = new_device()
            asked = table.do(table.tokens[number], "claim", persons=[seat["person"]])
            table.do(host, "answer_claim", number=asked["room"]["claims"][0]["number"], admit=True)
    return table
