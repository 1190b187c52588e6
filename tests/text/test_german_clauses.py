import pytest

from tests.text.reading import clauses, outline, phrases

PARSES = {
    "two objects": ("Sie gab Leo 2.", "geben(subject=Sie, object=2, indirect_object=Leo)"),
    "object first": ("Den Ball holt der Hund.", "holen(subject=der Hund, object=Den Ball)"),
    "dative verb": ("Ida hilft Leo.", "helfen(subject=Ida, indirect_object=Leo)"),
    "separable": ("Ida holt das Paket ab.", "abholen(subject=Ida, object=das Paket)"),
    "perfect": ("Gestern hat Ida ein Buch gekauft.", "kaufen(subject=Ida, object=ein Buch)"),
    "passive": ("Die Tür wurde von Leo geöffnet.", "öffnen(subject=Die Tür, agent=Leo)"),
    "existential": ("Es gibt drei Tische.", "geben(subject=drei Tische)"),
    "genitive is no object": ("Der Sohn des Arztes schläft.", "schlafen(subject=Der Sohn)"),
    "verb last": (
        "Leo ging, bevor Ida den Brief schrieb.",
        "gehen(subject=Leo); schreiben(subject=Ida, object=den Brief)",
    ),
    "relative": (
        "Der Mann, den Ida kennt, wartet.",
        "kennen(subject=Ida, object=Der Mann); warten(subject=Der Mann)",
    ),
    "shared subject": (
        "Ida kam und öffnete die Tür.",
        "kommen(subject=Ida); öffnen(subject=Ida, object=die Tür)",
    ),
    "infinitive": (
        "Ida versucht, den Brief zu lesen.",
        "versuchen(subject=Ida); lesen(subject=Ida, object=den Brief)",
    ),
    "lassen": ("Er ließ den Apfel fallen.", "fallenlassen(subject=Er, object=den Apfel)"),
    "ihr receives": (
        "Leo gab ihr 2 Äpfel.",
        "geben(subject=Leo, object=2 Äpfel, indirect_object=ihr)",
    ),
    "note without ich": ("treffe thomas im büro", "treffen(object=thomas)"),
    "separable command": ("Schlag ein Restaurant vor.", "vorschlagen(object=ein Restaurant)"),
    "command to a name": ("Ruf Thomas an", "anrufen(object=Thomas)"),
    "meinen is no verb": ("Ruf meinen Arzt an", "anrufen(object=meinen Arzt)"),
    "empty es": ("Es fehlt ein Stuhl.", "fehlen(subject=ein Stuhl)"),
    "während as a conjunction": (
        "Während Ida kochte, putzte Leo.",
        "kochen(subject=Ida); putzen(subject=Leo)",
    ),
    "infinitive without a comma": (
        "Kannst du mich erinnern Milch zu kaufen?",
        "erinnern(subject=du, object=mich); kaufen(subject=mich, object=Milch)",
    ),
    "legal form": (
        "Die Acme GmbH stellte Priya ein.",
        "einstellen(subject=Die Acme GmbH, object=Priya)",
    ),
    "no capitals": (
        "ich hab anna den schlüssel gegeben",
        "geben(subject=ich, object=den schlüssel, indirect_object=anna)",
    ),
}


@pytest.mark.parametrize(("text", "expected"), PARSES.values(), ids=PARSES)
def test_parts_of_a_clause(text, expected):
    assert outline(text, "de") == expected


@pytest.mark.parametrize(
    ("text", "tense", "modality"),
    [
        ("Ida schliesst die Tür.", "present", "asserted"),
        ("Ida schloss die Tür.", "past", "asserted"),
        ("Ida ist gegangen.", "past", "asserted"),
        ("Die Tür ist geschlossen.", "present", "asserted"),
        ("Ida wird kommen.", "future", "planned"),
        ("Ida kommt morgen.", "present", "planned"),
        ("Ida kommt nicht.", "present", "denied"),
        ("Ida hat keine Äpfel.", "present", "denied"),
        ("Ist es im Keller?", "present", "questioned"),
        ("Ruf Leo an.", "none", "requested"),
        ("Buche ein Zimmer", "none", "requested"),
        ("Bringen Sie den Schlüssel.", "none", "requested"),
        ("Brot kaufen", "none", "requested"),
    ],
)
def test_tense_and_modality(text, tense, modality):
    (clause,) = clauses(text, "de")
    assert (clause.tense, clause.modality) == (tense, modality)


@pytest.mark.parametrize(
    ("text", "phrase", "gender", "case"),
    [
        ("Der Tisch wackelt.", "Der Tisch", "male", "nominative"),
        ("Ida sucht die Lampe.", "die Lampe", "female", "accusative"),
        ("Es liegt im Regal.", "Regal", "neuter", "dative"),
        ("Ida ging zur Post.", "Post", "female", "dative"),
        ("Die Kinder spielen.", "Die Kinder", None, "nominative"),
    ],
)
def test_gender_and_case(text, phrase, gender, case):
    found = phrases(text, "de")[phrase]
    assert (found.gender, found.case) == (gender, case)


@pytest.mark.parametrize(("text", "is_plural"), [("Sie ging.", False), ("Sie gingen.", True)])
def test_the_verb_tells_she_from_they(text, is_plural):
    assert phrases(text, "de")["Sie"].is_plural is is_plural


def test_a_fused_preposition_is_written_out():
    (clause,) = clauses("Ida geht vom Büro ins Lager.", "de")
    assert [found.preposition for found in clause.prepositionals] == ["von", "in"]


def test_a_name_in_the_genitive_is_a_possessor():
    assert phrases("Annas Auto ist rot.", "de")["Annas Auto"].possessor.head.text == "Anna"


def test_a_name_that_ends_in_s_is_whole():
    assert list(phrases("Andreas Koch lacht.", "de")) == ["Andreas Koch"]


def test_a_name_in_a_sibilant_owns_with_an_apostrophe():
    assert phrases("Das ist Thomas' Wagen.", "de")["Thomas' Wagen"].possessor.head.text == "Thomas"
