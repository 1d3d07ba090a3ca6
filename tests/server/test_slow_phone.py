import json
import socket

from tests.serving import wait_for

# More snapshots than the system's buffers hold.
REPEATS = 5000


def test_a_phone_that_stops_reading_holds_up_nobody_and_then_catches_up(server):
    table = server.table(rules={"six_of_a_kind_wins": False})
    both = ",".join(table.tokens.values())
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)
    stalled.connect(("127.0.0.1", server.port))

    def next_move(id):
        seat = table.look()["to_act"][0]
        return {"id": id, "seat": seat, "move": table.look(seat)["legal_moves"][-1]}

    with table.live(both, sock=stalled, max_queue=1, ping_interval=None) as slow:
        first, move = table.look()["seq"], next_move("first")
        table.move(**move)
        # A repeated move is answered with a snapshot, and costs no wait for the disk.
        for each in [*[move] * REPEATS, next_move("second")]:
            slow.send(json.dumps(each))
        wait_for(lambda: table.look()["seq"] == first + 2)
        with table.live() as quick:
            quick.recv(30)
            for seq in range(first + 3, first + 8):
                table.move(**next_move(seq))
                assert json.loads(quick.recv(30))["seq"] == seq
        heard = [first]
        while heard[-1] < seq:
            heard.append(json.loads(slow.recv(30))["seq"])
    assert heard == sorted(heard)
    assert len(heard) < REPEATS, "It never fell far enough behind to skip any."
