"""Gives each token what the model says of it: tags, a lemma, its place in the tree, a name type."""

import unicodedata
from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, cast

from ucwm.text.lexicon import Lexicon
from ucwm.text.model.vocabulary import Vocabulary, inflection_kind, vocabulary_of
from ucwm.text.names import is_given_name, is_known_place, is_surname
from ucwm.text.postal import is_postal_address
from ucwm.text.syntax import Case, Form, Gender, NameType, Pos, Token
from ucwm.text.tokens import spelling_for_model

if TYPE_CHECKING:
    from ucwm.text.model.network import Prediction

_GENDERS: dict[str, Gender] = {"Fem": "female", "Masc": "male", "Neut": "neuter"}
_CASES: dict[str, Case] = {
    "Nom": "nominative", "Acc": "accusative", "Dat": "dative", "Gen": "genitive",
}  # fmt: skip
_FINITE = ("present", "past", "subjunctive")
_VERB_FORMS = (*_FINITE, "gerund", "imperative", "infinitive", "modal", "participle")


def tag(tokens: list[Token], lexicon: Lexicon) -> None:
    """An emoji is left out of the model's sight, so that it changes nothing."""
    # Imported late, so that a program that reads no text loads neither numpy nor onnxruntime.
    from ucwm.text.model.network import load_network

    heard = [token for token in tokens if not _is_decoration(token)]
    words = [spelling_for_model(token) for token in heard]
    if len(words) > 2 and " ".join(token.text for token in heard).isupper():
        words = [word.lower() for word in words]
    for token in tokens:
        token.dep = "discourse"
    for token, prediction in zip(heard, load_network().predict(words), strict=True):
        token.head = None if prediction.head is None else heard[prediction.head].index
        _take_labels(token, prediction, lexicon)
    vocabulary, code = vocabulary_of(lexicon.language.code), lexicon.language.code
    for token in heard:
        head = None if token.head is None else tokens[token.head]
        is_perfect = token.dep == "aux" and head is not None and head.tag == "participle"
        # The "'d" of "I'd have gone" is "would".
        is_perfect &= not any(
            word.norm == "have" for word in tokens[token.index + 1 : token.index + 3]
        )
        kind = inflection_kind(
            code, token.pos, token.tag, is_plural=token.is_plural, is_perfect=is_perfect
        )
        token.lemma = vocabulary.lemma(token.norm, kind)
        token.form = _form(token, lexicon)
    _untype_common_words(heard, vocabulary)
    _raise_outer_copulas(tokens)
    _cut_genitive_names(tokens, lexicon)


def _is_decoration(token: Token) -> bool:
    first = token.text[0]
    is_picture = unicodedata.category(first) in ("So", "Sk") and first != "°"
    return token.pos == "SYM" and (is_picture or first in ":;")


def _take_labels(token: Token, prediction: "Prediction", lexicon: Lexicon) -> None:
    """The tokeniser's tag stands where it gave one: it knows a number or an address for sure."""
    token.dep, token.tag = prediction.relation, prediction.form
    if token.pos == "X":
        token.pos = "NOUN" if prediction.pos == "X" else cast(Pos, prediction.pos)
        if token.text[0].isalpha() and any(map(str.isdigit, token.norm)):
            token.pos = "PROPN"  # A code: "AB-12".
    if (token.pos in ("VERB", "AUX")) != (token.tag in _VERB_FORMS):
        token.tag = "present" if token.pos in ("VERB", "AUX") else ""
    if token.pos == "NUM" and token.norm.lstrip("0123456789") in lexicon.grammar.ordinal_suffixes:
        token.pos, token.tag = "ADJ", "ordinal"
    token.is_plural = prediction.number == "Plur" or token.norm in lexicon.grammar.plural_pronouns
    if lexicon.is_verb_second:
        token.gender, token.case = _GENDERS.get(prediction.gender), _CASES.get(prediction.case)
    name_tag = "B-place" if is_postal_address(token) else prediction.name
    place, _, name_type = name_tag.partition("-")
    token.name_type, token.begins_name = cast(NameType, name_type) or None, place == "B"


def _form(token: Token, lexicon: Lexicon) -> Form:
    if token.pos in ("VERB", "AUX"):
        return _verb_form(token, lexicon)
    if token.norm in lexicon.grammar.negations:
        return "negation"
    if token.dep == "case" and token.norm in ("'s", "'"):
        return "genitive"
    if token.dep == "compound:prt":
        token.pos = "PART"
        return "particle"
    if token.dep == "mark" and token.pos == "PART":
        return "infinitive"
    if token.dep == "mark" and token.norm in lexicon.grammar.complementizers:
        return "complementizer"
    if token.dep == "expl" and token.norm in lexicon.grammar.existential_subjects:
        return "expletive"
    if token.tag == "possessive":
        token.pos = "PRON"
    return "plural" if token.pos == "NOUN" and token.is_plural else cast(Form, token.tag)


def _verb_form(verb: Token, lexicon: Lexicon) -> Form:
    if verb.tag in _FINITE and verb.lemma in lexicon.verbs.inflected_modals:
        verb.pos = "AUX"
        return "modal"
    is_bare = verb.tag == "present" and verb.norm == verb.lemma and not lexicon.is_verb_second
    if is_bare or verb.tag == "imperative":
        return "base"
    return "present" if verb.tag == "subjunctive" else cast(Form, verb.tag)


def _untype_common_words(tokens: list[Token], vocabulary: Vocabulary) -> None:
    """A word in lower case among capitals, or a plain one, is a name only if a list has it."""
    has_capitals = any(token.text.istitle() and token.norm != "i" for token in tokens)
    for token, following in zip_longest(tokens, tokens[1:]):
        is_alone = token.begins_name and not (following and following.name_type)
        is_doubtful = token.name_type in ("person", "place") and is_alone and token.text.islower()
        is_doubtful &= token.text.isalpha()
        if is_doubtful and (has_capitals or vocabulary.is_plain_word(token.norm)):
            name = token.text.title()
            if not (is_given_name(name) or is_surname(name) or is_known_place(name)):
                token.name_type, token.begins_name = None, False
                token.pos = "NOUN" if token.pos == "PROPN" else token.pos


def _raise_outer_copulas(tokens: list[Token]) -> None:
    """In the treebanks "left" heads all of "the truth is that he left". We need two clauses."""
    for copula in [token for token in tokens if token.dep == "cop"]:
        inner = [word for word in tokens if word.head == copula.head and word is not copula]
        if copula.head is not None and any(
            word.dep == "mark" and copula.index < word.index < copula.head for word in inner
        ):
            said = tokens[copula.head]
            copula.head, copula.dep = said.head, said.dep
            said.head, said.dep = copula.index, "ccomp"
            for word in inner:
                is_outer = word.index < copula.index or word.index == copula.index + 1
                word.head = copula.index if is_outer and word.dep != "mark" else word.head


def _cut_genitive_names(tokens: list[Token], lexicon: Lexicon) -> None:
    """The entity in "Annas Auto" is Anna."""
    ending = lexicon.language.table("inflection").get("name_genitive", "")
    for name in tokens[-2::-1] if ending else ():
        is_owner = name.pos == "PROPN" and name.dep == "nmod:poss" and name.norm.endswith(ending)
        if is_owner and tokens[name.index + 1].norm != "'" and len(name.text) > 2:
            mark = replace(name, start=name.end - 1, text=name.text[-1], norm=ending, lemma=ending)
            mark.pos, mark.form, mark.dep, mark.name_type = "PART", "genitive", "case", None
            name.end, name.text, mark.head = mark.start, name.text[:-1], name.index
            name.norm = name.lemma = name.norm[:-1]
            tokens.insert(name.index + 1, mark)
            for index, token in enumerate(tokens):
                token.index = index
                if token.head is not None and token.head > name.index:
                    token.head += 1
