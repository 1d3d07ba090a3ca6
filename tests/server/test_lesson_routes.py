import pytest

from tests.serving import assert_refused

LESSONS = "/api/ui/lessons"


def test_bridge_has_four_lessons(local):
    titles = local.http.get(LESSONS).json()
    assert titles["bridge"] == ["Tricks", "Trumps and dummy", "Bidding", "Scoring"]


@pytest.mark.parametrize("name", ["Ann", "Pip", "You", "{total}", "<b>"])
def test_a_learner_may_have_any_name(local, name):
    names = local.http.get(f"{LESSONS}/par/0", params={"name": name}).json()["names"]
    assert names[0].startswith(name)
    assert names[1:] == ["Pip", "Dot"]
    assert len(set(names)) == 3


def test_the_rules_answer_a_wrong_move(local):
    def refusal(move):
        return local.http.get(f"{LESSONS}/farkle/0/1/refusal", params={"move": move}).json()

    assert refusal("keep 1") is None
    assert "score" in refusal("keep 4")
    assert "empty" in refusal(" ")


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("chess/0", 400, "no game"),
        ("farkle/1", 404, "no lesson"),
        ("farkle/-1", 404, "no lesson"),
        ("farkle/0?stakes=gold", 400, "stakes must be"),
        ("farkle/0/99/refusal?move=roll", 404, "no scene"),
        ("farkle/0/0/refusal?move=" + "x" * 3000, 400, "at most"),
        ("farkle/0/0/lookups/meanings", 404, "to look up"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused(local, path, status, cause):
    assert_refused(local.http.get(f"{LESSONS}/{path}"), status, cause)
