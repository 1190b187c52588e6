import pytest

from examples.ownership import OwnershipSpecialist
from tests.support.browser import MARKUP, PHONE, fits_the_screen, lit_words
from ucwm import Engine, ModelOutputError
from ucwm.testing import ScriptedLLM

expect = pytest.importorskip("playwright.sync_api", reason="needs the extra 'test'").expect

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


def test_selecting_a_fact_lights_its_words_after_emoji_and_says_why_in_plain_words(show, story):
    page = show(story)
    fact(page, "Where", "key").click()
    inside = next(o for o in story.world.constraints.values() if "(key, box)" in o.expression)
    [reason] = story.world.provenance_of(inside.constraint_id)
    assert lit_words(page) == [reason.span.text]
    assert page.locator("#why .method").first.inner_text() == "rule"
    assert page.locator("#why .says").first.inner_text() == "Key is in box"
    assert "_" not in page.inner_text("#why")


def test_a_word_selects_its_entity(show, story):
    page = show(story)
    page.locator("mark", has_text="She").first.click()
    assert page.inner_text("#why h2") == "Alice"
    assert lit_words(page, ".lit:not(.related)") == ["Alice", "She", "She"]


def test_places_nest_amounts_show_their_sums_and_times_are_readable(show, story):
    page = show(story)
    assert page.locator(".boxes > li > .fact .label").all_inner_texts() == ["garage"]
    assert page.locator(".boxes li li li .label").all_inner_texts() == ["key"]
    assert fact(page, "How many", "Alice").inner_text().splitlines() == [
        "Alice has 7 apples",
        "5 apples - 2 apples = 3 apples",
        "3 apples + 4 apples = 7 apples",
    ]
    assert "Thu 12 Mar, 09:00" in fact(page, "When", "meeting").inner_text()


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
    assert page.inner_text("#why h2") == "Bob"
    assert page.locator(":focus").get_attribute("aria-pressed") == "true"
    page.keyboard.press("Escape")
    assert lit_words(page) == []


def test_on_a_phone_a_fact_and_its_words_are_in_sight_together(show):
    text = f"{'Thanks. ' * 300}{'x' * 200}\n{STORY}"
    page = show(Engine().read(text, now=NOW), **PHONE)
    fact(page, "Where", "key").tap()
    for part, pane in ((".lit", "#text"), ("[aria-pressed=true]", "#facts")):
        inner, outer = (page.locator(element).first.bounding_box() for element in (part, pane))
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
    page = show(Engine().read(f"{text} The café box is in the barn."))
    last = fact(page, "Who and what", "café box")
    assert not last.is_visible()
    page.fill("#filter", "cafe")
    assert page.locator(".chips .fact:visible").all_inner_texts() == ["café box"]
    page.fill("#filter", "zebra")
    assert page.inner_text("#filtered") == "Nothing matches “zebra”."
    page.locator("mark", has_text="café box").click()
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
    assert [frame.locator("#why h2").inner_text() for frame in (first, second)] == ["Bob", "Ann"]
    assert colour(page.locator("h1"), "fontSize") == heading_size


def test_people_come_first_and_the_most_mentioned_on_top_and_each_once(show):
    text = "The crates fell. Tom sold crates in Rome. Ida laughed. She waved. Then she left."
    page = show(Engine().read(text))
    assert page.locator(".who-and-what h3").all_inner_texts() == ["People", "Places", "Things"]
    assert page.locator(".name .label").all_inner_texts() == ["Ida", "Tom", "Rome", "crates"]


def test_a_name_opens_a_card_of_all_that_is_known_of_that_person(show):
    text = "Ida had 5 pears. She flew to Oslo on Monday. Tom slept. Lunch with Ida is on Friday."
    page = show(Engine().read(text, now=NOW))
    fact(page, "Who and what", "Ida").click()
    assert page.locator("#why dt").all_inner_texts() == ["How many", "Where", "When"]
    card = page.inner_text("#why dl")
    assert all(said in card for said in ("Ida had 5 pears", "flew to Oslo", "Lunch with Ida"))
    assert "Tom" not in card + "".join(lit_words(page))
    assert "Ida had 5 pears" in lit_words(page)
    page.locator("#why dd", has_text="Lunch").locator("button").click()
    assert page.inner_text("#why h2") == "Lunch with Ida"


def test_the_filter_finds_a_persons_events_behind_a_pronoun_and_the_counts_follow(show):
    text = "Maria Keller arrived on Monday. Her train left on Sunday. Tom left on Friday."
    page = show(Engine().read(f"{text} Maria slept. She met the auditor on Tuesday.", now=NOW))
    page.fill("#filter", "keller")
    found = page.locator(".when .label:visible").all_inner_texts()
    assert {"Maria Keller arrived", "Maria Keller met the auditor", "Maria slept"} <= set(found)
    assert "Tom left" not in found
    assert page.inner_text(".when h2 .count") == str(len(found))


def test_the_filter_takes_any_spelling_and_brings_its_results_into_view(show):
    text = "Sean O’Brien met Jonas Weiß and Eva Müller. The budget is 48000 euros. "
    crates = " ".join(f"Crate {number} is in the shed." for number in range(100, 160))
    page = show(Engine().read(text + crates), **PHONE)
    spellings = {
        "O'Brien": "O’Brien",
        "weiss": "Weiß",
        "mueller eva": "Müller",
        "48,000": "€48,000",
    }
    for typed, written in (spellings | {"48000": "€48,000", "crate": "Crate 100"}).items():
        page.locator("#facts").evaluate("pane => pane.scrollTop = pane.scrollHeight")
        page.fill("#filter", typed)
        expect(page.locator(".fact:visible", has_text=written).first).to_be_in_viewport()


def test_print_has_all_facts_no_buttons_and_a_note_if_filtered(show):
    text = " ".join(f"Ida painted wall {number}." for number in range(100, 140))
    page = show(Engine().read(f"{text} The party is on Friday."))
    assert page.locator(".fact:visible").count() < page.locator(".fact").count()
    page.emulate_media(media="print")
    assert page.locator(".fact:visible").count() == page.locator(".fact").count()
    assert page.locator("button:not(.fact):visible, input:visible").count() == 0
    page.emulate_media(media="screen")
    page.fill("#filter", "party")
    page.emulate_media(media="print")
    expect(page.get_by_text("Filtered by “party”")).to_be_visible()


def test_a_hebrew_word_does_not_turn_the_lines_after_it(show):
    page = show(Engine().read("שלום\nIda is in Rome.\nTom is in Oslo."))
    edge = page.locator(".source").bounding_box()["x"]
    assert page.locator("mark", has_text="Tom").bounding_box()["x"] == pytest.approx(edge, abs=2)


def test_marked_words_are_reached_by_keyboard(show):
    page = show(Engine().read("Ida left on Monday. Tom has 3 kg.", now=NOW))
    page.focus("#filter")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text("#why h2") == "Tom"
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    assert page.inner_text("#why h2") == "Ida left"


def test_the_words_that_moved_a_meeting_come_into_view(show):
    text = f"The review is on 10 March.\n\n{'Thanks. ' * 900}\n\nWe moved the review to 12 March."
    page = show(Engine().read(text, now=NOW))
    fact(page, "When", "Review").click()
    expect(page.locator(".lit").last).to_be_in_viewport()
