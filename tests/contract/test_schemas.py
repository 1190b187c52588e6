import json

import jsonschema
import pytest

from ucwm.contract.schemas import generate
from ucwm.text.data import DATA


def test_the_schemas_are_those_of_the_models():
    on_disk = {path.name: path.read_text("utf-8") for path in (DATA / "schemas").glob("*.json")}
    assert on_disk == generate(), "run: python -m ucwm.contract.schemas"


def test_a_built_in_facet_needs_the_fields_of_its_kind():
    schema = json.loads(generate()["facets.json"])
    facet = {"facet_id": "F1", "object_ref": "E1", "source_module": "spatial"}
    jsonschema.validate(facet | {"facet_kind": "paint"}, schema)
    jsonschema.validate(facet | {"facet_kind": "spatial", "location_label": "shed"}, schema)
    with pytest.raises(jsonschema.ValidationError, match="location_label"):
        jsonschema.validate(facet | {"facet_kind": "spatial"}, schema)
