"""How large a place is. One can be in Lisbon and in a museum, but not in Lisbon and in Porto."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from ucwm.text.language import Language
from ucwm.text.names import is_known_place, is_region
from ucwm.world.state import WorldState

_SHORTEST_PART = 3
_LONGEST_PART = 20


class Size(IntEnum):
    CONTAINER = 1
    FIXTURE = 2
    VEHICLE = 3
    ROOM = 4
    SITE = 5
    TOWN = 6
    REGION = 7


def size_of(world: WorldState, ref: str) -> Size | None:
    """Judged by the object's label. None if that doesn't tell."""
    place = world.objects[ref]
    source = world.sources.get(place.surface_span.source_id)
    language = Language.from_tag(source.lang if source else "en")
    words = place.canonical_label.split()
    sizes = (size_of_noun(word.lower(), language) for word in reversed(words))
    return next(filter(None, sizes), None) or size_of_name(place.canonical_label)


def size_of_name(name: str) -> Size | None:
    if is_region(name):
        return Size.REGION
    return Size.TOWN if is_known_place(name) else None


def size_of_noun(noun: str, language: Language) -> Size | None:
    sizes = _sizes(language)
    return next((sizes[stem] for stem in stems(noun, language) if stem in sizes), None)


def stems(noun: str, language: Language) -> Iterator[str]:
    """The noun, its possible singulars, and then the last parts of it as a compound."""
    table = language.table("places")
    endings = table.get("plural_endings", ())
    forms = [noun, *(noun.removesuffix(end) for end in endings if noun.endswith(end))]
    yield from forms
    if table.get("has_compounds"):
        for form in forms:
            first = max(_SHORTEST_PART, len(form) - _LONGEST_PART)
            yield from (form[at:] for at in range(first, len(form) - _SHORTEST_PART))


@cache
def _sizes(language: Language) -> dict[str, Size]:
    return {
        noun: size
        for size in Size
        for noun in language.words("places", f"sizes.{size.name.lower()}")
    }
