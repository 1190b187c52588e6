import pytest

from tests.text.reading import clauses, outline, phrases

PARSES = {
    "two objects": ("She gave Omar 2.", "give(subject=She, object=2, indirect_object=Omar)"),
    "her receives": (
        "Leo gave her 3 pens.",
        "give(subject=Leo, object=3 pens, indirect_object=her)",
    ),
    "her owns": ("Ida gave her pens to Leo.", "give(subject=Ida, object=her pens)"),
    "passive": ("The crate was moved by Ida.", "move(subject=The crate, agent=Ida)"),
    "by a time is no agent": ("It was sent by Friday.", "send(subject=It)"),
    "copula": ("Ida is my boss.", "be(subject=Ida, complement=my boss)"),
    "existential": ("There are 3 cups on it.", "be(subject=3 cups)"),
    "particle": ("Ida picked the key up.", "pick up(subject=Ida, object=the key)"),
    "time is no object": ("Ida left last week.", "leave(subject=Ida)"),
    "subject before its prepositional": ("The cup on the desk broke.", "break(subject=The cup)"),
    "shared subject": (
        "Ida came home, cooked dinner and left.",
        "come(subject=Ida); cook(subject=Ida, object=dinner); leave(subject=Ida)",
    ),
    "two clauses": (
        "Ida has 5 pens and Leo has 3.",
        "have(subject=Ida, object=5 pens); have(subject=Leo, object=3)",
    ),
    "two clauses without a stop": (
        "ida has 5 pens she gave leo 2",
        "have(subject=ida, object=5 pens); give(subject=she, object=2, indirect_object=leo)",
    ),
    "verb left out": (
        "Ida has 5 pens and Leo 3.",
        "have(subject=Ida, object=5 pens); have(subject=Leo, object=3)",
    ),
    "subject relative": (
        "The man who sold the car waited.",
        "sell(subject=The man, object=the car); wait(subject=The man)",
    ),
    "object relative": (
        "The box I packed fell.",
        "pack(subject=I, object=The box); fall(subject=The box)",
    ),
    "relative with where": (
        "The room where we met is cold.",
        "meet(subject=we); be(subject=The room)",
    ),
    "infinitive": (
        "Ida asked Leo to lock the door.",
        "ask(subject=Ida, indirect_object=Leo); lock(subject=Leo, object=the door)",
    ),
    "reported": ("I think Leo left.", "think(subject=I); leave(subject=Leo)"),
    "question": ("How many pens does Ida have?", "have(subject=Ida, object=How many pens)"),
    "copular question": ("Where is the key?", "be(subject=the key)"),
    "letters as names": ("A is north of B. B is near C.", "be(subject=A); be(subject=B)"),
    "name after a fronted place": ("At the station Ida waited.", "wait(subject=Ida)"),
    "noun taken for a verb": (
        "At the bus stop some children waited.",
        "wait(subject=some children)",
    ),
    "verb after did": ("How far did the frog jump?", "jump(subject=the frog)"),
    "gerund as subject": ("Packing the crates helped.", "pack(object=the crates); help()"),
    "surname like a verb": ("Omar Said waved.", "wave(subject=Omar Said)"),
    "unknown name and verb": ("Xiaoming texted Leo.", "text(subject=Xiaoming, object=Leo)"),
    "contracted is": ("Leo's in the garden.", "be(subject=Leo)"),
    "verb taken for an adverb": ("The doors close at 6.", "close(subject=The doors)"),
    "progressive": ("They are visiting.", "visit(subject=They)"),
    "apposition between objects": (
        "Ida gave Leo, her son, 3 pens.",
        "give(subject=Ida, object=3 pens, indirect_object=Leo)",
    ),
    "above is a preposition": ("The flag is above the door.", "be(subject=The flag)"),
    "dropped e": ("Ida is deleting it.", "delete(subject=Ida, object=it)"),
    "left over": (
        "Ida has 6 pens left.",
        "have(subject=Ida, object=6 pens)",
    ),
    "tag question": ("Leo is here, isn't he?", "be(subject=Leo)"),
    "verb taken for a noun": ("Ida books the room.", "book(subject=Ida, object=the room)"),
}


@pytest.mark.parametrize(("text", "expected"), PARSES.values(), ids=PARSES)
def test_parts_of_a_clause(text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Book dinner with Omar", "Email Omar the notes", "schedule coffee with omar",
        "pls text ida", "Then stir the sauce.", "Water the plants", "Don't open it.",
    ],
)  # fmt: skip
def test_commands(text):
    assert [clause.is_imperative for clause in clauses(text)] == [True]


@pytest.mark.parametrize(
    "text",
    [
        "Order 55012 shipped",
        "Call with Omar at 3",
        "Water is wet.",
        "Mark left.",
        "Test results are in.",
    ],
)
def test_not_commands(text):
    assert not any(clause.is_imperative for clause in clauses(text))


def test_a_note_without_a_subject_is_asserted_past():
    (clause,) = clauses("Moved 6 crates from dock 1 to dock 4")
    assert (clause.subject, clause.tense, clause.modality) == (None, "past", "asserted")
    assert [found.phrase.core[-1].text for found in clause.prepositionals] == ["1", "4"]


@pytest.mark.parametrize(
    ("text", "modalities"),
    [
        ("It is in the shed.", ["asserted"]),
        ("It will be in the shed.", ["planned"]),
        ("We are going to leave.", ["planned"]),
        ("We meet tomorrow.", ["planned"]),
        ("Put it in the shed.", ["requested"]),
        ("Could you fetch it?", ["requested"]),
        ("It has to be sent.", ["requested"]),
        ("Is it in the shed?", ["questioned"]),
        ("where are my keys", ["questioned"]),
        ("hey can u fetch it", ["requested"]),
        ("It might be in the shed.", ["hypothetical"]),
        ("If it rains, we will stay.", ["hypothetical", "hypothetical"]),
        ("I hope Leo left.", ["asserted", "hypothetical"]),
        ("Ida wants to leave.", ["asserted", "planned"]),
        ("Ida managed to leave.", ["asserted", "asserted"]),
        ("Ida forgot to pay.", ["asserted", "denied"]),
        ("It isn't in the shed.", ["denied"]),
        ("Nobody came.", ["denied"]),
        ("Leo could not find it.", ["denied"]),
        ("Leo did not shop or cook.", ["denied", "denied"]),
        ("It is not in the shed but on the porch.", ["denied", "asserted"]),
    ],
)
def test_modality(text, modalities):
    assert [clause.modality for clause in clauses(text)] == modalities


@pytest.mark.parametrize("text", ["Before Leo came, Ida left.", "Ida left before Leo came."])
def test_an_adverbial_clause_knows_its_main_clause(text):
    (clause,) = (clause for clause in clauses(text) if clause.link == "adverbial")
    assert (clause.connective, clause.lemma, clause.parent.lemma) == ("before", "come", "leave")


def test_a_preposition_of_several_words_is_whole():
    (clause,) = clauses("The bike is in front of the shed.")
    assert [found.preposition for found in clause.prepositionals] == ["in front of"]


@pytest.mark.parametrize(
    ("text", "phrase", "core", "kind"),
    [
        ("I saw the two red boxes.", "the two red boxes", "red boxes", "common"),
        ("It is in room 12.", "room 12", "room 12", "common"),
        ("I saw Ida's truck.", "Ida's truck", "truck", "common"),
        ("I saw Dr. Sommer.", "Dr. Sommer", "Dr. Sommer", "name"),
        ("She left the Bank of Ireland.", "the Bank of Ireland", "Bank of Ireland", "name"),
        ("Norvik Ltd grew.", "Norvik Ltd", "Norvik Ltd", "name"),
        ("Forklift 3 is here.", "Forklift 3", "Forklift 3", "common"),
        ("Order #4412 shipped.", "Order #4412", "Order #4412", "common"),
        ("We thanked WHO.", "WHO", "WHO", "name"),
        ("We need the part AB-12.", "the part AB-12", "part AB-12", "name"),
        ("lunch w/ thomas tmrw", "thomas", "thomas", "name"),
        ("Put it in the van.", "the van", "van", "common"),
    ],
)
def test_a_phrase_has_a_core(text, phrase, core, kind):
    found = phrases(text)[phrase]
    assert (text[found.core[0].start : found.core[-1].end], found.kind) == (core, kind)


def test_an_apposition_points_at_what_it_renames():
    found = phrases("My dentist, Dr. Sommer, called.")
    assert found["Dr. Sommer"].apposition_of is found["My dentist"]


def test_a_list_is_no_apposition():
    found = phrases("I met my dentist, Leo and Ida.")
    assert all(phrase.apposition_of is None for phrase in found.values())


def test_thirty_names_are_one_coordination():
    names = [
        f"{given} {family}"
        for given in ["Ida", "Leo", "Omar", "Nadia", "Hugo"]
        for family in ["Roth", "Lind", "Okafor", "Varga", "Meier", "Sato"]
    ]
    (clause,) = clauses(f"{', '.join(names[:-1])}, and {names[-1]} arrived.")
    assert len(clause.subject.conjuncts) == 30
