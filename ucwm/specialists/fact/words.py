"""Which words of a sentence a claim quotes, and whom it is about."""

from collections.abc import Iterator, Sequence

from ucwm.contract.draft import Quote
from ucwm.contract.scene import Scene
from ucwm.specialists.fact.patterns.links import is_role, subjects
from ucwm.specialists.fact.patterns.matching import Match
from ucwm.specialists.fact.patterns.tree import Tree, relation
from ucwm.specialists.fact.patterns.word_classes import is_person
from ucwm.text.name_gender import given_name_gender
from ucwm.text.syntax import Clause, Token
from ucwm.text.times import TimeStretch, time_stretches
from ucwm.world.facets import SemanticFacet

_NOUN_PARTS = ("amod", "compound", "flat", "nummod", "fixed", "goeswith", "det")
_VERB_PARTS = ("obj", "iobj", "obl", "xcomp", "compound", "advmod", "expl")
_LONGEST_DESCRIPTION = 12
_NO_EDGE = ("PUNCT", "CCONJ", "SCONJ", "INTJ")


def value_words(token: Token, tree: Tree, *, is_wide: bool = False) -> list[Token]:
    """A noun with what narrows it down, or a verb with its objects. No article, and no time."""
    kept = {*_narrowing(token, tree, is_wide), *tree.term(token)}
    if is_wide and tree.is_listed(token, "general", "kinds"):
        kept |= set(_describing(token, tree))
    kept |= {w for w in tree.tokens[token.index + 1 :][:2] if _completes(w, token, tree)}
    if token.pos == "VERB" and any(tree.is_listed(word, "negations") for word in kept):
        kept |= set(tree.children(token, "aux"))
    words = _unbroken(kept, token, tree)
    trailing = () if is_wide or token.pos == "VERB" else ("VERB",)
    while words[0] is not token and (words[0].pos in ("PUNCT", "ADV") or _is_lead(words[0], tree)):
        words.pop(0)
    while words[-1] is not token and words[-1].pos in (*_NO_EDGE, "ADP", "ADV", *trailing):
        words.pop()
    return words


def _describing(noun: Token, tree: Tree) -> Iterator[Token]:
    """What says which books or music: "that explore grief", "from the 60s"."""
    after = [word for word in tree.part(noun) if word.index > noun.index]
    is_clause = any(tree.children(noun, "acl")) and not any(
        tree.is_pronoun(word, "speaker", "addressee") for word in after[:2]
    )
    if after and (is_clause or after[0].norm in tree.listed("describing")):
        for word in after[:_LONGEST_DESCRIPTION]:
            if tree.is_pronoun(word, "speaker") or tree.is_listed(word, "now", "fillers"):
                return
            if word.pos == "SCONJ" and word is not after[0]:
                return
            yield word


def _completes(word: Token, token: Token, tree: Tree) -> bool:
    """As "free" does "gluten"."""
    return tree.is_listed(token, "avoided") and tree.is_listed(word, "completing")


def _is_lead(word: Token, tree: Tree) -> bool:
    is_in_title = word.text.istitle() and word.index > 0 and word.pos == "DET"
    is_lead = word.pos == "DET" or word.form == "possessive" or tree.is_listed(word, "empty")
    return is_lead and not is_in_title


def _narrowing(token: Token, tree: Tree, is_wide: bool) -> Iterator[Token]:
    yield token
    is_verb = token.pos == "VERB"
    for child in tree.children(token):
        kind = relation(child)
        narrows_adjective = (
            token.pos == "ADJ" and child.pos == "NOUN" and child.index + 1 == token.index
        )
        if child in tree.timed and token not in tree.timed and kind not in _NOUN_PARTS:
            continue
        if (
            kind in _NOUN_PARTS
            or child.dep in ("nmod:poss", "nmod:desc")
            or narrows_adjective
            or child.text == "-"
        ):
            yield from tree.sentence.subtree(child)
        elif kind == "nmod" or (is_verb and kind in _VERB_PARTS):
            prepositions = tree.prepositions(child)
            narrowing = tree.listed(
                "wide_prepositions" if is_wide or is_verb else "narrowing_prepositions"
            )
            is_plain = not prepositions and ":" not in child.dep and kind != "obl"
            if is_plain or prepositions & narrowing:
                yield from tree.children(child, "case", "mark")
                for conjunct in tree.conjuncts(child):
                    yield from (
                        *tree.children(conjunct, "cc"),
                        *_narrowing(conjunct, tree, is_wide),
                    )


def _unbroken(kept: set[Token], head: Token, tree: Tree) -> list[Token]:
    first = last = head.index
    while first and tree.tokens[first - 1] in kept:
        first -= 1
    while last + 1 < len(tree.tokens) and tree.tokens[last + 1] in kept:
        last += 1
    return tree.tokens[first : last + 1]


def deed_words(verb: Token, tree: Tree, *, is_listed_item: bool = False) -> list[Token]:
    """All that a task's verb governs, from its first telling word to its last."""
    aside = ("nsubj", "aux", "mark", "cc", "punct", "discourse", "vocative", "parataxis", "advcl")
    kept = {verb}
    for child in tree.children(verb):
        is_apart = is_listed_item or child.pos == "VERB" or tree.own_clause(child)
        is_own_deed = child.dep == "conj" and is_apart
        if relation(child) not in aside and not is_own_deed:
            kept |= {child, *tree.inside(child)}
    leading = tree.children(verb, "case")
    telling = [
        word
        for word in sorted(kept, key=lambda word: word.index)
        if word is verb
        or not (
            word in tree.timed
            or word.pos in _NO_EDGE
            or word in leading
            or tree.is_listed(word, "fillers")
        )
    ]
    if not tree.language.table("fact_words").get("verb_comes_last"):
        telling = telling[telling.index(verb) :] if verb.pos == "VERB" else telling
    return tree.tokens[telling[0].index : telling[-1].index + 1]


def quoted(words: Sequence[Token], scene: Scene) -> Quote:
    return scene.quote(words[0], words[-1])


def mention(token: Token, tree: Tree, scene: Scene) -> Quote:
    phrase = tree.phrase(token)
    return scene.mention(phrase) if phrase and token.pos != "PRON" else scene.quote(token)


def parties(match: Match, tree: Tree, scene: Scene) -> list[Quote]:
    """Whom a match is about. An empty quote is the speaker, who is meant where nobody is named."""
    named = match.slots.get("WHO") or _subject(match, tree)
    if named is None:
        clause = tree.own_clause(match.telling)
        is_led = clause and not _is_main(clause) and not _opens_its_part(clause, tree)
        is_theirs = is_led or (
            clause and (tree.is_command(clause) or _is_of_another(clause, scene))
        )
        # A phrase without a verb that follows somebody else's name is not about the speaker.
        before = tree.tokens[: 0 if clause and clause.is_finite else match.head.index]
        others = (w for w in before if relation(w) == "nsubj" and not _is_thing(w, tree, scene))
        is_theirs = is_theirs or not all(tree.is_pronoun(w, "speaker", "speakers") for w in others)
        return [] if is_theirs else [Quote()]
    # The subject of "the name is Tom" or "coffee is the worst" is not whom that tells of.
    is_topic = "WHO" not in match.slots and named in (match.head, *match.slots.values())
    is_note = named.head is None and named.pos == "NOUN" and not tree.children(named, "det", "nmod")
    if is_topic or (is_note and not tree.own_clause(named)):
        return [Quote()]
    groups = (
        p.members for p in tree.sentence.phrases if p.conjuncts and p.members[0].head is named
    )
    members = [member.head for member in next(groups, ())] or tree.conjuncts(named)
    found = (party(token, tree, scene) for token in ([named] if named is match.head else members))
    return [quote for quote in found if quote is not None]


def _subject(match: Match, tree: Tree) -> Token | None:
    for token in (match.telling, *tree.ancestors(match.telling)):
        if found := subjects(tree, token):
            return found[0]
        noun = tree.head(token) if relation(token) == "acl" else None
        if noun and not tree.own_clause(noun):
            return noun if noun in tree.part(token) or noun.pos == "PROPN" else None
        is_after = not tree.prepositions(token).isdisjoint(tree.listed("factive"))
        if relation(token) not in ("xcomp", "conj", "cop", "acl") and not is_after:
            break
    return None


def _is_of_another(clause: Clause, scene: Scene) -> bool:
    """As "works in sales" after a sentence about somebody else."""
    words = scene.language.words
    is_third_person = clause.verb.form == "present" and clause.verb.norm == f"{clause.verb.lemma}s"
    earlier = (word for s in scene.sentences if s.end <= clause.start for word in s.tokens)
    others = words("pronouns", "female") | words("pronouns", "male")
    return is_third_person and any(word.norm in others for word in earlier)


def _is_thing(token: Token, tree: Tree, scene: Scene) -> bool:
    return token.pos == "NOUN" and party(token, tree, scene) is None


def _opens_its_part(clause: Clause, tree: Tree) -> bool:
    """As a note does whose subject is left out: "saving for a house, so no holidays"."""
    before = (word for word in tree.part(clause.verb) if word.index < clause.verb.index)
    is_first = all(word.pos in ("ADV", "INTJ", "CCONJ") for word in before)
    is_first &= tree.top(clause).dep != "conj" or not tree.part(clause.verb)[0].index
    return is_first and not any(tree.is_pronoun(word, "addressee") for word in tree.tokens)


def _is_main(clause: Clause) -> bool:
    return clause.link in ("main", "coordinate") or (
        clause.link == "complement" and clause.parent is not None and _is_main(clause.parent)
    )


def party(token: Token, tree: Tree, scene: Scene) -> Quote | None:
    """None unless it is a particular person or animal: not "you", "it", "people" or a firm."""
    if tree.is_pronoun(token, "speakers"):
        return None if token.is_quoted else Quote()
    token = next((name for name in tree.children(token, "appos") if name.pos == "PROPN"), token)
    quote = mention(token, tree, scene)
    world = scene.world
    found = world.object_at(quote.span, "entity") if quote.span else None
    if tree.is_pronoun(token, "speaker"):
        return None if token.is_quoted and not token.speaker else quote if found else Quote()
    root = world.root(found.object_id) if found else ""
    nature = world.facet(root, SemanticFacet)
    if token.pos in ("PRON", "DET"):
        is_personal = tree.is_pronoun(token, "male", "female")
        is_group = bool(found and world.objects[root].member_refs)
        return quote if is_personal or is_group else None
    phrase = tree.phrase(token)
    if token.pos == "PROPN" or token.name_type:
        is_thing = nature is not None and nature.animate is False and token.name_type is None
        is_someone = (
            token.name_type in ("person", None) or given_name_gender(token.text) is not None
        )
        return quote if is_someone and token.name_type != "place" and not is_thing else None
    nouns = (token, *tree.children(token, "compound"))
    is_being = any(is_role(tree, noun) or tree.is_listed(noun, "animals") for noun in nouns)
    is_being &= len(nouns) == 1 or not tree.is_listed(token, "no_names")
    is_being |= is_person(tree, token)
    is_being |= bool(nature and nature.animate)
    is_known = phrase is not None and (
        phrase.possessor is not None or not phrase.determiner or tree.is_listed(token, "partners")
    )
    return (
        quote
        if is_being and is_known and not (token.is_plural and not (phrase and phrase.possessor))
        else None
    )


def times_of(token: Token, tree: Tree) -> list[TimeStretch]:
    """Those in its clause, or in a clause that only leads to it: "tomorrow I have to"."""
    clauses = [tree.clause(token)]
    for above in (token, *tree.ancestors(token)):
        if relation(above) not in ("xcomp", "cop") and not (above is token and token.dep == "conj"):
            break
        clauses.append(tree.clause(tree.head(above) or above))
    stretches = time_stretches(tree.sentence, tree.language)
    return [
        time
        for clause in dict.fromkeys(clauses)
        for time in stretches
        if (first := next(word for word in tree.tokens if word.end > time.start)) in tree.timed
        if tree.clause(first) is clause
    ]
