import pytest

from tests.text.reading import clauses, outline, phrases
from ucwm.text.detect import detect_language


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Thinking about spending 60 on shoes", "en", "hypothetical"),
        ("I'm considering spending 60 on shoes", "en", "hypothetical"),
        ("Considering buying 3 vans", "en", "hypothetical"),
        ("We looked into renting a van", "en", "hypothetical"),
        ("I feel like baking a cake", "en", "hypothetical"),
        ("She dreams of finally selling the farm", "en", "hypothetical"),
        ("planning on spending 60", "en", "planned"),
        ("I look forward to seeing Ida", "en", "planned"),
        ("I avoided spending 60", "en", "denied"),
        ("I left without paying 60", "en", "denied"),
        ("I apologised for spending 60", "en", "asserted"),
        ("I ended up spending 60", "en", "asserted"),
        ("Ich überlege, 60 Euro auszugeben", "de", "planned"),
        ("Ich ging, ohne 60 Euro zu zahlen", "de", "denied"),
        ("Ich blieb daheim, statt 60 Euro auszugeben", "de", "denied"),
        ("We land on Friday and Ida meets us", "en", "planned"),
        ("We land on Friday and Ida has the keys", "en", "asserted"),
        ("Thank you for the parcel", "en", "asserted"),
        ("Thank Ida for the parcel", "en", "requested"),
    ],
)
def test_what_is_only_in_prospect_is_not_asserted(text, lang, expected):
    assert clauses(text, lang)[-1].modality == expected


@pytest.mark.parametrize(
    ("text", "lemma", "is_passive"),
    [
        ("3 pallets written off", "write off", True),
        ("2 laptops stolen", "steal", True),
        ("4 chairs broken", "break", True),
        ("6 tins scrapped", "scrap", True),
        ("4 chairs broke", "break", False),
        ("3 crates gone", "go", False),
    ],
)
def test_a_note_of_a_count_and_a_participle_is_passive(text, lemma, is_passive):
    (clause,) = clauses(text)
    assert (clause.lemma, clause.is_passive) == (lemma, is_passive)


@pytest.mark.parametrize(
    ("text", "lang", "phrase", "core"),
    [
        ("Mix 300 g flour and 2 eggs", "en", "300 g flour", "flour"),
        ("add 3 tbsp olive oil", "en", "3 tbsp olive oil", "olive oil"),
        ("I fixed the cup holder", "en", "the cup holder", "cup holder"),
        ("Kauf 2 l Milch und 300 g Mehl", "de", "300 g Mehl", "Mehl"),
    ],
)
def test_a_unit_is_no_part_of_what_it_measures(text, lang, phrase, core):
    assert " ".join(word.text for word in phrases(text, lang)[phrase].core) == core


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("our flight lands at 9 and ben waits", "land(subject=our flight); wait(subject=ben)"),
        ("sale ends friday and we close", "end(subject=sale); close(subject=we)"),
        ("offer ends friday", "end(subject=offer)"),
        ("Buy rice and bay leaves tomorrow", "buy(object=rice and bay leaves)"),
        ("Stock moved to quarantine area", "move(subject=Stock)"),
        ("Give them access", "give(object=access, indirect_object=them)"),
        ("It sails at 7 and docks at 9", "sail(subject=It); dock(subject=It)"),
        ("Spilled tea on it and it died", "spill(object=tea); die(subject=it)"),
        ("Open the back cover", "open(object=the back cover)"),
        ("The kids are at grandma's until Sunday", "be(subject=The kids)"),
        ("After dinner Paul and I left", "leave(subject=Paul and I)"),
    ],
)
def test_a_word_that_may_be_noun_or_verb_is_told_by_its_clause(text, expected):
    assert outline(text) == expected


def test_a_name_after_a_thing_opens_a_clause_about_it():
    lending = outline("I read the book Claire lent me").partition("; ")[2]
    assert lending == "lend(subject=Claire, object=the book, indirect_object=me)"
    assert "my friend Claire" in phrases("I know my friend Claire lent it")


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Anna verlor 20 Euro", "de"), ("Maria zahlte 15 Euro", "de"), ("Anna venmoed 20 euro", "en")],
)
def test_the_verb_after_an_opening_name_tells_the_language(text, expected):
    assert detect_language(text, None) == expected


def test_the_last_of_a_series_of_past_verbs_has_the_same_subject():
    leaving = clauses("Ida arrived at gate 3, unloaded 6 pallets, left at 10.")[-1]
    assert (leaving.subject.head.text, leaving.is_passive) == ("Ida", False)


def test_a_word_for_a_thing_is_not_taken_for_a_rare_given_name():
    assert phrases("Store opens at 9")["Store"].kind == "common"
    assert phrases("Rose opens at 9")["Rose"].kind == "name"
