import json

import pytest
from websockets.frames import Frame, Opcode

from gamenight.server.direct import text_frame
from tests.serving import receive


def ask(socket, **body):
    socket.send(json.dumps(body))
    return receive(socket)


def test_a_move_by_socket_is_played_once_and_outlives_the_server(own_server):
    table = own_server.table()
    seat = table.look()["to_act"][0]
    with table.live(table.tokens[seat]) as socket:
        seq = receive(socket)["seq"]
        played = ask(socket, id="a", move="roll")
        assert played["seq"] == seq + 1
        assert ask(socket, id="a", move="roll")["seq"] == seq + 1
        assert table.move(seat, "roll", id="a").json()["seq"] == seq + 1
    own_server.restart()
    assert table.look(seat)["view"] == played["view"]


def test_a_refused_move_says_why_and_leaves_the_socket_open(server):
    table = server.table()
    seat = table.look()["to_act"][0]
    with table.live(table.tokens[seat]) as socket:
        seq = receive(socket)["seq"]
        assert ask(socket, id=1, move="bank") == {"id": 1, "error": "Roll the dice first."}
        assert "own token" in ask(socket, id=2, move="roll", seat=1 - seat)["error"]
        assert "`move`" in ask(socket, id=3)["error"]
        for nonsense in ("{", "", b"\xff"):
            socket.send(nonsense)
            assert receive(socket) == {"id": None, "error": "The request's body is not JSON."}
        assert ask(socket, id=1, move="roll")["seq"] == seq + 1


def test_a_spectator_cannot_move(server):
    table = server.table()
    with table.live() as socket:
        seq = receive(socket)["seq"]
        assert "needs a token" in ask(socket, id=1, move="roll")["error"]
    assert table.look()["seq"] == seq


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_what_the_websockets_library_writes(size):
    text = b"x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
