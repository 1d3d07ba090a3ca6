"""What a night's stage is sent."""

from tests.serving import assert_refused, hear, receive


def stage_of(night, kind="quiet", token=None):
    return night.server.socket(f"/api/ui/nights/{night.code}/live?stage={kind}", token)


def enter(pad, *entries):
    for entry in entries:
        seq = pad.move(None, entry).raise_for_status().json()["seq"]
    return seq


def until(stage, table, seq):
    """The table as it is at `seq`, and the headlines of its moments on the way."""
    moments = []
    while True:
        for shown in receive(stage)["tables"]:
            if shown["code"] == table.code:
                moments += [each["headline"] for each in shown["moments"]]
                if shown["seq"] >= seq:
                    return shown, moments


def test_it_follows_every_game_and_tells_each_moment_and_win_once(local):
    night = local.night("Ann", "Bo", "Cy", "Di")
    with stage_of(night) as stage:
        first = receive(stage)
        assert first["tables"] == []
        assert [each["name"] for each in first["night"]["people"]] == ["Ann", "Bo", "Cy", "Di"]

        pad = night.game("farkle", ["Ann", "Bo"], mode="pad")
        rummy = night.game("mayi", ["Cy", "Di"], mode="pad")
        shown, moments = until(stage, pad, enter(pad, "first 0", "turn 1000", "turn 1500"))
        assert (shown["order"], moments) == ([1, 0], ["Into the lead!"])
        shown, moments = until(stage, rummy, enter(rummy, "first 0", "hand 40 0"))
        assert (shown["order"], moments) == ([1, 0], ["Di goes out!"])

        shown, moments = until(stage, pad, enter(pad, "turn 9000", "turn 0"))
        assert (shown["result"]["winners"], moments) == ([0], ["Last round!"])
        night.join("Ed")
        later = hear(stage, lambda it: len(it["night"]["people"]) == 5)
        assert [(each["code"], each["moments"]) for each in later["tables"]] == [(rummy.code, [])]
        assert later["night"]["ledger"]["balances"][0]["name"] == "Ann"


def test_old_moments_are_not_news_after_a_correction_or_to_a_new_stage(local):
    night = local.night("Ann", "Bo")
    pad = night.game(mode="pad")
    seq = enter(pad, "first 0", "turn 1000", "turn 2500")
    with stage_of(night) as stage:
        assert until(stage, pad, seq)[1] == []
        corrected = pad.ui_post(
            "corrections", night.host, index=1, was="turn 1000", move="turn 1100"
        )
        shown, moments = until(stage, pad, corrected.raise_for_status().json()["seq"])
        assert (shown["result"]["scores"], moments) == ([1100, 2500], [])


def test_phones_are_told_only_while_a_stage_really_sounds(local):
    night = local.night("Ann", "Bo")
    table = night.game()
    with table.live(night.host) as phone, stage_of(night) as quiet:
        receive(quiet)
        assert not table.look()["room"]["stage_sounds"]
        with stage_of(night, "sounding"):
            hear(phone, lambda it: it["room"]["stage_sounds"])
        hear(phone, lambda it: not it["room"]["stage_sounds"])


def test_a_players_token_shows_it_no_more_and_does_not_make_them_present(local):
    night = local.night("Ann", "Bo")
    night.game("mayi")
    with stage_of(night, token=night.host) as stage:
        shown = receive(stage)
        assert shown == night.ui("stage").json() | {"night": shown["night"]}
        assert shown["night"]["room"]["you"] == []
        assert not any(each["online"] for each in shown["night"]["people"])


def test_it_can_be_polled(local):
    night = local.night("Ann", "Bo")
    table = night.game()
    (news,) = night.ui(f"news?stage=quiet&page={'p' * 24}").json()
    assert [each["code"] for each in news["tables"]] == [table.code]
    assert_refused(night.ui(f"news?stage=loud&page={'p' * 24}"), 400, "'quiet' or 'sounding'")
