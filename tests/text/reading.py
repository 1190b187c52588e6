"""Short ways to look at a parse."""

from ucwm.text.language import Language
from ucwm.text.reader import read_passages

ROLES = ("subject", "object", "indirect_object", "agent", "complement")


def sentences(text, lang="en"):
    passages = read_passages(text, Language.from_tag(lang), detect=False)
    return [sentence for passage in passages for sentence in passage.sentences]


def sentence_texts(text, lang="en"):
    return [text[sentence.start : sentence.end] for sentence in sentences(text, lang)]


def tokens(text, lang="en"):
    return [token for sentence in sentences(text, lang) for token in sentence.tokens]


def phrases(text, lang="en"):
    """By their words."""
    found = (phrase for sentence in sentences(text, lang) for phrase in sentence.phrases)
    return {text[phrase.start : phrase.end]: phrase for phrase in found}


def clauses(text, lang="en"):
    return [clause for sentence in sentences(text, lang) for clause in sentence.clauses]


def happenings(text, lang="en"):
    return [found for sentence in sentences(text, lang) for found in sentence.happenings]


def outline(text, lang="en"):
    """Each clause as "give(subject=Ida, object=a pen)", joined by semicolons."""

    def show(clause):
        parts = ((role, getattr(clause, role)) for role in ROLES)
        filled = (f"{role}={text[part.start : part.end]}" for role, part in parts if part)
        return f"{clause.lemma}({', '.join(filled)})"

    return "; ".join(map(show, clauses(text, lang)))
