from playwright.sync_api import expect

from tests.browser.helpers import button, scrolls_sideways

SOLVING_MS = 120_000


def test_par_warns_the_shooter_and_follows_the_rules(devices):
    page = devices.phone()
    page.goto("/odds?game=qualify")
    expect(page.get_by_role("main")).to_contain_text("15269367931/39182082048")
    button(page, "Par").click()
    expect(page.get_by_role("main")).to_contain_text("steep disadvantage")
    page.get_by_role("img", name="The spread of totals").tap()
    expect(page.get_by_role("figure")).to_contain_text(", exactly ")
    button(page, "Change the rules").click()
    page.get_by_label("Payoff", exact=True).select_option("dice")
    button(page, "Save rules").click()
    expect(page.get_by_role("main")).to_contain_text("loses $1.15")
    page.reload()
    expect(page.get_by_role("main")).to_contain_text("loses $1.15")
    assert not scrolls_sideways(page)


def test_the_calculator_follows_a_turn_and_the_card_prints_alone(devices):
    page = devices.phone()
    page.goto('/odds?game=farkle&rules={"target":2000,"entry":300}')
    card = page.get_by_role("region", name="When to stop")
    expect(card).to_be_visible(timeout=SOLVING_MS)
    calculator = page.get_by_role("region", name="Calculator")
    page.get_by_label("Your score").fill("1,700")
    page.get_by_label("Rival's score").fill("2000")
    for face in (1, 2, 3, 3, 4, 6):
        button(page, f"Add a {face}").click()
    expect(calculator).to_contain_text("Keep the 1, then roll 5 dice.")
    button(page, "Keep and roll on").click()
    for face in (4, 4, 4, 2, 3):
        button(page, f"Add a {face}").click()
    expect(calculator).to_contain_text("Keep three 4s, then stop and score 500.")
    assert not scrolls_sideways(page)
    button(page, "Par").click()
    expect(calculator).to_be_hidden()
    button(page, "Farkle").click()
    expect(calculator).to_contain_text("Keep three 4s, then stop and score 500.")
    assert "2000" in page.url
    page.emulate_media(media="print")
    expect(calculator).to_be_hidden()
    expect(card.get_by_text("Play to: 2,000 points")).to_be_visible()


def test_home_links_here_and_a_broken_address_has_a_way_out(devices):
    page = devices.phone()
    expect(page.get_by_role("link", name="The odds")).to_have_attribute("href", "/odds")
    page.goto("/odds?game=par&rules={")
    expect(page.get_by_role("main")).to_contain_text("cannot be read")
    page.get_by_role("link", name="Use the house rules").click()
    expect(page.get_by_role("main")).to_contain_text("steep disadvantage")
