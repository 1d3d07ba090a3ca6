"""Each move is credited to whoever chose it, after an undo and a restart too."""

from gamenight.tables import presence
from gamenight.tables.clock import Clock
from tests.server.test_bridge import BOT, next_person, play_for_bot
from tests.serving import hear, wait_for
from tests.stored import stored_table


def reviewed(table):
    """Each different seat, chooser and credit among the review's moves."""
    table.server.restart()
    moments = table.ui("review").raise_for_status().json()["moments"][:-1]
    return {(each["seat"], each["chooser"], each["by"]) for each in moments}


def test_a_stand_in_bots_moves_are_not_its_persons(house, monkeypatch):
    monkeypatch.setattr(presence, "_SECONDS_BETWEEN_POLLS", 0)
    table = house.server.table("par", rules={"circuits": 2}, settings={"pace": "instant"})
    (away,) = table.look()["to_act"]
    name, token = ["Ann", "Bo"][away], table.tokens[away]
    table.act(table.host, "hold_seat", seat=away, bot="casual").raise_for_status()
    wait_for(lambda: table.look()["to_act"] == [1 - away])
    stood_in = sum(seat == away for seat, _ in stored_table(table).events)
    with table.live(token) as socket:
        hear(socket, lambda now: now["seats"][away]["stand_in"] is None)
    assert "no move" in table.act(token, "ask_undo", seat=away).json()["error"]
    table.move(1 - away, "bet 5").raise_for_status()
    wait_for(lambda: not table.look()["seats"][away]["online"])
    table.act(table.tokens[1 - away], "ask_undo", seat=1 - away).raise_for_status()
    house.server.restart()
    table.play_out()
    credit = f"A bot, while {name} was away"
    assert reviewed(table) == {(0, 0, None), (1, 1, None), (away, None, credit)}
    players = house.get("games")["items"][0]["players"]
    assert (players[away]["stood_in"], players[1 - away]["stood_in"]) == (stood_in, 0)


def test_a_person_who_plays_for_a_bot_chose_its_cards_and_undoes_only_those(local, monkeypatch):
    monkeypatch.setattr(presence, "_SECONDS_BETWEEN_POLLS", 0)
    table = local.table("bridge", ["Ann", "Bo", BOT, "Di"])
    while (seat := next_person(table)) is not None and not table.look()["view"]["contract"]:
        table.move(seat, "pass").raise_for_status()
    play_for_bot(table, 0)
    table.move(3, table.look(3)["legal_moves"][0]).raise_for_status()
    led = stored_table(table).events
    table.move(0, table.look(0)["legal_moves"][0]).raise_for_status()
    local.restart()
    table.act(table.tokens[0], "ask_undo", seat=0).raise_for_status()
    assert stored_table(table).events == led
    table.move(0, table.look(0)["legal_moves"][-1]).raise_for_status()
    table.move(None, "stop").raise_for_status()
    own = {(seat, seat, None) for seat in range(4)}
    assert reviewed(table) == {*own, (2, 0, "Ann, playing for Pip"), (None, None, None)}


def test_a_pass_that_the_clock_made_is_nobodys_and_is_never_what_an_undo_takes(local, monkeypatch):
    monkeypatch.setattr(presence, "_SECONDS_BETWEEN_POLLS", 0)
    table = local.table("mayi", ["Ann", "Bo", "Cy"], settings={"countdown": None})
    turn = table.look()["view"]["turn"]
    table.move(turn, "take").raise_for_status()
    before = stored_table(table).events
    table.move(turn, table.look(turn)["legal_moves"][-1]).raise_for_status()
    following = table.look()["view"]["turn"]
    table.move(following, "take").raise_for_status()
    table.move(following, table.look(following)["legal_moves"][-1]).raise_for_status()

    def run_out_the_countdown():
        with monkeypatch.context() as hurried:
            hurried.setattr(Clock, "follow_window", lambda clock, *_: setattr(clock, "deadline", 0))
            table.act(table.host, "ready")
            wait_for(lambda: len(table.look()["to_act"]) == 1)

    run_out_the_countdown()
    assert stored_table(table).events[-1] == (turn, "pass")
    local.restart()
    assert "threw" in table.ui("undo", table.tokens[turn]).json()["told"]
    table.act(table.tokens[turn], "ask_undo", seat=turn).raise_for_status()
    assert stored_table(table).events == before
    table.move(turn, table.look(turn)["legal_moves"][-1]).raise_for_status()
    run_out_the_countdown()
    table.act(table.host, "abandon")
    last = 3 - turn - following
    credit = f"The table, passing for {['Ann', 'Bo', 'Cy'][last]}"
    assert reviewed(table) == {(turn, turn, None), (last, None, credit)}
