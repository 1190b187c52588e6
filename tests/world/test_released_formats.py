"""A world that any release saved opens whole. Never write these samples again; add new ones."""

import json
from pathlib import Path

from ucwm import Engine, Query, WorldState

SAMPLES = Path(__file__).parent / "samples"
FORMAT_1 = (SAMPLES / "format-1.json").read_text("utf-8")


def holds_all_of(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds_all_of(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds_all_of, whole, part))
    return whole == part


def test_format_1_loses_nothing():
    assert holds_all_of(json.loads(WorldState.from_json(FORMAT_1).to_json()), json.loads(FORMAT_1))


def test_format_1_can_be_asked_and_continued():
    world = Engine().read("Zoë ate 1 apple.", WorldState.from_json(FORMAT_1)).world
    query = Query(world)
    assert query.how_many("Zoë Müller", "apples").value == 3
    assert query.where("crate").value == "North Depot"
    assert query.when("meeting").value == "2026-03-03T09:00+01:00"


def test_an_account_in_a_currency_that_the_tables_have_since_learnt_goes_on():
    world = WorldState.from_json((SAMPLES / "format-1-currencies.json").read_text("utf-8"))
    assert Query(world).how_many("Ben", "KES").value == 900
    query = Query(Engine().read("Ida lost 20 DKK. Ben lost 100 KES.", world).world)
    assert query.how_many("Ida", "DKK").value == 30
    assert query.how_many("Ben", "KES").value == 800
