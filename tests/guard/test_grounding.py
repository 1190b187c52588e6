import pytest

from tests.support.worlds import world_of
from ucwm import SpecialistRequest
from ucwm.contract.draft import Claim, Quote
from ucwm.guard.grounding import Ungrounded, ground, numbered
from ucwm.specialists.intake import Intake


class Pair(Claim):
    first: Quote
    second: Quote


def scene_of(text):
    world = world_of("Carol")
    intake = Intake.of(SpecialistRequest(text=text, world=world, lang="en"))
    return intake.scene(next(intake.passages()), world)


def spans(text, first, second=""):
    claim = ground(Pair(first=first, second=second), scene_of(text))
    return [(quote.span.text, quote.span.start) for quote in claim.quotes()]


@pytest.mark.parametrize(
    ("text", "quote", "found"),
    [
        ("Ida’s box", "ida's  BOX", ("Ida’s box", 0)),
        ("🎉 Zoe\u0308 came", "Zoë", ("Zoe\u0308", 2)),
        ("Ida saw a box", "the box", ("box", 10)),
        ("She ran and she won", "she (2)", ("she", 12)),
        ("我在厨房里", "厨房", ("厨房", 2)),
    ],
)
def test_a_quote_is_found_as_the_text_spells_it(text, quote, found):
    assert spans(text, quote) == [found]


def test_repeated_words_are_taken_from_the_sentence_of_the_other_quote():
    assert spans("Ida fed Rex. Later Ida walked.", "Ida", "walked") == [("Ida", 19), ("walked", 23)]


def test_a_claim_may_point_back_to_an_earlier_turn_but_not_only_there():
    assert spans("She left.", "She", "Carol") == [("She", 0), ("Carol", 0)]
    with pytest.raises(Ungrounded):
        spans("Thanks, talk soon.", "Carol")


@pytest.mark.parametrize("quote", ["Ann", "Mallory", "Anna (2)", ".*"])
def test_words_that_are_not_there_are_refused(quote):
    with pytest.raises(Ungrounded):
        spans("Anna left", quote)


def test_repeats_are_numbered_for_the_prompt():
    scene = scene_of("She ran and she won")
    pronouns = [scene.quote(token) for token in scene.tokens() if token.norm == "she"]
    assert numbered(pronouns, scene) == ["She", "she (2)"]
