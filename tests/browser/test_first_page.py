import pytest
from playwright.sync_api import expect

_BYTES_LOADED = """() => performance.getEntries()
    .reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"""
_TYPEFACES_LOADED = """async () => [...await document.fonts.ready]
    .filter(face => face.status === "loaded").map(face => face.family)"""


@pytest.mark.parametrize("at_a_table", [False, True], ids=["home", "table"])
def test_the_first_page_is_under_150_kb_compressed(devices, server, at_a_table):
    table = server.table("bridge", ["Ann", "Bo", "Cy", "Di"]) if at_a_table else None
    page = devices.phone(table, seats=[0])
    expect(page.get_by_role("button").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert "Sansita" in page.evaluate(_TYPEFACES_LOADED)
    assert 10_000 < page.evaluate(_BYTES_LOADED) < 150_000


def test_the_typeface_comes_with_its_licence(server):
    assert "SIL Open Font License" in server.http.get(f"{server.url}/sansita-licence.txt").text
