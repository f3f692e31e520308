from tests.server.client import request

KNOCK = {"by": "numbers", "knocker": 0, "deadwood": 5, "loose": "8 4 2"}
HANDS = ["5H 5C 5D 4H 4C 4D 3H 3C 3D AS", "kőr 6, kőr 7, 2c kc kd ks 9s 10d ad jh"]


def new_pad(server):
    return request(server, "POST", "/api/pads", json={"names": ["Anna", "Béla"]}).json()["key"]


def edit(server, token, position, **change):
    body = {"position": position, "edit": change}
    return request(server, "POST", "/api/pad/edits", token, json=body)


def test_a_follower_reads_but_cannot_write_and_a_stranger_gets_nothing(server):
    key = new_pad(server)
    follower = request(server, "GET", "/api/pad/link", key).json()["url"].partition("#")[2]
    edit(server, key, 1, type="write", index=0, deal={"upcard": "7H", "finish": KNOCK})
    seen = request(server, "GET", "/api/pad", follower)
    assert (seen.json()["totals"], seen.json()["can_write"]) == ([25, -10], False)
    assert key not in seen.text + request(server, "GET", "/api/pad/link", follower).text
    assert edit(server, follower, 2, type="undo").json()["code"] == "read_only"
    for path in ("/api/pad", "/api/pad/link", "/api/pad/csv"):
        for token in (None, key[::-1]):
            assert request(server, "GET", path, token).status_code == 403


def test_a_repeated_or_refused_edit_changes_nothing(server):
    key, deal = new_pad(server), {"upcard": "7H", "finish": KNOCK}
    before = edit(server, key, 1, type="write", index=0, deal=deal).json()
    assert edit(server, key, 1, type="write", index=1, deal=deal).status_code == 409
    refused = edit(server, key, 2, type="write", index=0, deal=deal | {"upcard": "4H"}).json()
    assert refused["words"]["en"] == "5 deadwood is over this deal's limit of 4"
    assert refused["words"]["hu"] != refused["words"]["en"]
    for index in (-1, 2):
        assert edit(server, key, 2, type="remove", index=index).json()["code"] == "no_such_row"
    assert request(server, "GET", "/api/pad", key).json() == before


def test_a_row_can_be_saved_again_as_it_is_shown(server):
    key, deal = new_pad(server), {"upcard": "7h", "finish": KNOCK | {"loose": "0"}}
    shown = edit(server, key, 1, type="write", index=0, deal=deal).json()["rows"][0]["deal"]
    assert shown == deal | {"upcard": "7H"}


def test_the_referee_scores_the_layout_that_was_laid_down(server):
    key = new_pad(server)

    def referee(**finish):
        deal = {"upcard": "QD", "finish": {"by": "cards", "knocker": 0, "hands": HANDS} | finish}
        return request(server, "POST", "/api/pad/referee", key, json=deal).json()

    assert (referee()["sum"]["points"], len(referee()["layouts"])) == ([25, -44], 3)
    as_runs = referee(melds="3C 4C 5C / 3D 4D 5D / 3H 4H 5H")["sum"]
    assert as_runs["points"] == [25, -29]
    assert [each["cards"] for each in as_runs["showdown"]["lay_offs"]] == [["2C"], ["6H", "7H"]]
    assert referee(hands=[HANDS[0], HANDS[1].replace("jh", "as")])["code"] == "card_in_both_hands"
