import pytest

from tests.serving import wait_for

RULES = {"target": 2000, "entry": 300}


def test_a_report_comes_once_the_rules_are_solved(server):
    def report():
        return server.http.post("/api/ui/odds/farkle", json={"rules": RULES}).json()["report"]

    assert wait_for(report, 120)["figures"]["exact"]
    body = {"rules": RULES, "position": {"dice": "1 2", "points": "450", "scores": "1500 2000"}}
    answer = server.http.post("/api/ui/odds/farkle/calculator", json=body).json()
    assert answer["progress"] == 1
    assert (answer["verdict"]["keep"], answer["verdict"]["warning"]) == ([1], "")


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("farkle", {"rules": {"entry": 7}}, 400, "entry"),
        ("farkle/calculator", {"position": {"dice": "9"}}, 400, "1 to 6"),
        ("par/calculator", {}, 404, "no calculator"),
        ("bridge", {}, 404, "no odds"),
        ("chess", {}, 400, "no game"),
    ],
)
def test_a_bad_question_is_refused(server, path, body, status, cause):
    reply = server.http.post(f"/api/ui/odds/{path}", json=body)
    assert reply.status_code == status
    assert cause in reply.json()["error"]
