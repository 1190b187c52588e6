"""Subjects and objects, against Universal Dependencies: F1 over (verb, role, head).

Our clauses are put in the treebanks' terms first. There, a copula has no roles, a subject that two
verbs share belongs to the first, a relative pronoun fills its own role, and the head of a person's
name is its first word.
"""

from typing import NamedTuple

from ucwm.text.language import Language
from ucwm.text.names import is_given_name
from ucwm.text.reader import read_passages


class Role(NamedTuple):
    verb: int
    role: str
    head: int


def head_of(phrase, language):
    phrase = phrase.members[0]
    if phrase.kind != "name":
        return phrase.head
    if language.code == "de":
        return next(token for token in phrase.tokens if token.pos in ("NOUN", "PROPN"))
    return next((token for token in phrase.core if is_given_name(token.text)), phrase.head)


def roles_of(clause, language):
    if clause.is_copular and not clause.is_existential:
        return
    subject = "passive_subject" if clause.is_passive else "subject"
    parts = {
        subject: None if clause.is_subject_shared else clause.subject,
        "object": clause.object,
        "indirect_object": clause.indirect_object,
        "agent": clause.agent,
    }
    for role, phrase in parts.items():
        if phrase and clause.link == "relative" and phrase.start < clause.start:
            phrase = clause.relativizer
        if phrase:
            yield Role(clause.verb.start, role, head_of(phrase, language).start)


def score(trial):
    for row in trial.rows():
        text, language = row["text"], Language(row["lang"])
        wanted = {Role(r["verb"]["start"], r["role"], r["head"]["start"]) for r in row["roles"]}
        found = {
            role
            for passage in read_passages(text, language, detect=False)
            for sentence in passage.sentences
            for clause in sentence.clauses
            for role in roles_of(clause, language)
        }
        right, wrong, missed = found & wanted, found - wanted, wanted - found
        trial.tally.f1("F1", right=len(right), wrong=len(wrong), missed=len(missed))
        if wrong or missed:
            notes = [f"+{show(role, text)}" for role in sorted(wrong)]
            notes += [f"-{show(role, text)}" for role in sorted(missed)]
            trial.tally.miss(row, f"{text}  {' '.join(notes)}")


def show(role, text):
    verb, head = (text[start:].split()[0] for start in (role.verb, role.head))
    return f"{role.role}({verb}, {head})"


SCORERS = {"ud_en": score, "ud_de": score}
