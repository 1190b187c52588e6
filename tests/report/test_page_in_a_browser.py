import pytest

from examples.ownership import OwnershipSpecialist
from tests.support.browser import MARKUP, PHONE, fits_the_screen, lit_words
from ucwm import Engine, ModelOutputError
from ucwm.testing import ScriptedLLM

STORY = (
    "🎉🎉 Alice had 5 apples. She gave Bob 2 apples. She bought 4 apples.\r\n"
    "The key is in the box. The box is in the garage. The meeting starts on 12 March at 9am."
)
NOW = "2026-03-04T10:00+01:00"


@pytest.fixture(scope="module")
def story():
    return Engine().read(STORY, now=NOW)


@pytest.fixture
def show(new_page, tmp_path):
    def open_report(reading, **options):
        file = tmp_path / "report.html"
        file.write_bytes(reading.to_html().encode())
        page = new_page(**options)
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        page.goto(file.as_uri())
        return page

    return open_report


def fact(page, card, words):
    return page.locator(f".card[aria-label='{card}'] .fact", has_text=words).first


def colour(element, name="backgroundColor"):
    return element.evaluate(f"element => getComputedStyle(element).{name}")


def test_it_shows_the_text_and_asks_for_nothing_else(show, story):
    page = show(story, offline=True)
    assert page.text_content(".source") == STORY.replace("\r\n", "\n")
    assert page.requested == [page.url]


def test_each_entity_has_one_colour_of_its_own(show, story):
    page = show(story)
    alice, she, bob = (page.locator("mark", has_text=w).first for w in ("Alice", "She", "Bob"))
    assert colour(alice) == colour(she) == colour(fact(page, "Who and what", "Alice"))
    assert colour(alice) != colour(bob)


def test_selecting_a_fact_lights_its_words_after_emoji_and_names_its_rule(show, story):
    page = show(story)
    fact(page, "Where", "key").click()
    inside = next(o for o in story.world.constraints.values() if "(key, box)" in o.expression)
    [reason] = story.world.provenance_of(inside.constraint_id)
    assert lit_words(page) == [reason.span.text]
    assert page.locator("#why .method").first.inner_text() == "rule"
    assert page.locator("#why code").first.inner_text() == reason.detail


def test_a_word_selects_its_entity(show, story):
    page = show(story)
    page.locator("mark", has_text="She").first.click()
    assert page.inner_text("#why h2") == "Alice"
    assert lit_words(page) == ["Alice", "She", "She"]


def test_places_nest_amounts_show_their_sums_and_times_are_readable(show, story):
    page = show(story)
    assert page.locator(".boxes > li > .fact .label").all_inner_texts() == ["garage"]
    assert page.locator(".boxes li li li .label").all_inner_texts() == ["key"]
    assert fact(page, "How many", "Alice").inner_text().splitlines() == [
        "Alice has 7 apples",
        "5 apples - 2 apples = 3 apples",
        "3 apples + 4 apples = 7 apples",
    ]
    assert "Thu 12 Mar 2026, 09:00" in fact(page, "When", "meeting").inner_text()


def test_places_inside_each_other_are_a_conflict_and_are_still_listed(show):
    page = show(Engine().read("The bag is in the box. The box is in the bag."))
    assert page.locator(".where .fact").count() == 2
    page.locator(".conflicts .fact").first.click()
    assert all(thing in " ".join(lit_words(page)) for thing in ("bag", "box"))


def test_it_says_what_a_model_gave_what_was_dropped_and_what_fell_back(show):
    ownings = [{"owner": "Mei", "thing": "paddle"}, {"owner": "Mallory", "thing": "canoe"}]
    llm = ScriptedLLM(
        {
            "ownership": {"ownings": [{"owner": "Mei", "thing": "canoe"}, *ownings]},
            "entity": ModelOutputError("cut off"),
        }
    )
    engine = Engine(llm, specialists=[*Engine().specialists[:1], OwnershipSpecialist()])
    page = show(engine.read("Mei owns a canoe. The paddle is hers too."))
    fact(page, "Also", "owns(Mei, paddle)").click()
    assert page.locator("#why .method").first.inner_text() == "model"
    assert fact(page, "Also", "canoe: owner Mei").is_visible()
    assert fact(page, "Dropped", "Mallory").is_visible()
    assert fact(page, "Fell back to rules", "cut off").is_visible()


def test_markup_in_the_text_stays_text(show):
    page = show(Engine().read(MARKUP, speaker="<img src=x>", source_id='"><img src=x>'))
    for each in page.locator(".fact:visible").all():
        each.click()
    assert lit_words(page)
    assert page.text_content(".source") == MARKUP
    assert (page.title(), page.locator("img").count()) == ("ucwm reading", 0)


def test_it_works_by_keyboard(show, story):
    page = show(story)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.inner_text("#why h2") == "Alice"
    page.keyboard.press("ArrowDown")
    assert page.inner_text("#why h2") == "apples"
    assert page.locator(":focus").get_attribute("aria-pressed") == "true"
    page.keyboard.press("Escape")
    assert lit_words(page) == []


def test_on_a_phone_a_fact_and_its_words_are_in_sight_together(show):
    text = f"{'Thanks. ' * 300}{'x' * 200}\n{STORY}"
    page = show(Engine().read(text, now=NOW), **PHONE)
    fact(page, "Where", "key").tap()
    for part, pane in ((".lit", "#text"), ("[aria-pressed=true]", "#facts")):
        inner, outer = (page.locator(one).first.bounding_box() for one in (part, pane))
        assert 0 <= outer["y"] <= inner["y"] < outer["y"] + outer["height"] <= 740
    assert fits_the_screen(page)


def test_it_follows_dark_mode(show, story):
    def brightness(scheme, name):
        body = show(story, color_scheme=scheme).locator("body")
        return sum(map(int, colour(body, name).strip("rgb()").split(","))) / 3

    assert brightness("dark", "backgroundColor") < 50 < 200 < brightness("dark", "color")
    assert brightness("light", "color") < 50 < 200 < brightness("light", "backgroundColor")


def test_a_long_list_is_folded_and_the_filter_and_the_text_reach_into_it(show):
    text = " ".join(f"Crate {number} is in the shed." for number in range(100, 140))
    page = show(Engine().read(f"{text} Jürgen is in the barn."))
    last = fact(page, "Who and what", "Jürgen")
    assert not last.is_visible()
    page.fill("#filter", "jurgen")
    assert page.locator(".chips .fact:visible").all_inner_texts() == ["Jürgen"]
    page.fill("#filter", "zebra")
    assert page.is_visible("#no-match")
    page.locator("mark", has_text="Jürgen").click()
    assert last.is_visible()
    assert last.get_attribute("aria-pressed") == "true"


def test_readings_in_a_notebook_keep_apart_from_it_and_from_each_other(new_page, story):
    page = new_page()
    page.set_content("<style>mark { display: none }</style><h1>Notes</h1><div></div>")
    heading_size = colour(page.locator("h1"), "fontSize")
    outputs = story._repr_html_() + Engine().read(MARKUP)._repr_html_()
    page.locator("div").evaluate("(cell, html) => cell.innerHTML = html", outputs)
    first, second = (page.locator("iframe").nth(at).content_frame for at in (0, 1))
    first.locator("mark", has_text="Bob").click()
    second.locator("mark", has_text="Ann").click()
    assert (lit_words(first), lit_words(second)) == (["Bob"], ["Ann"])
    assert colour(page.locator("h1"), "fontSize") == heading_size
