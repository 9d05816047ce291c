"""What sqlfluff needs to render the models: the macros, and the tables of a real, small audit.

sqlfluff parses its first file before it loads this, and then knows none of the filters. So lint the
whole of sql/, whose first file uses none, and in one process.
"""

from collections import defaultdict
from types import SimpleNamespace

from jinja2.defaults import DEFAULT_FILTERS

from evenhand import api, templating
from evenhand.planning import make_plan
from evenhand.project import load_project
from evenhand.resources import ROOT
from evenhand.runner import Runner, Step

_SETTINGS = {
    "where": "duration < 70",
    "contexts": {"overdrawn": "checking_status=below 0"},
    "use": ["job", "employment", "duration", "purpose"],
    "rules": {"max_length": 3},
}
_request = api.Request.of(None, ROOT / "seeds" / "demo" / "credit.yml", (), (), None, _SETTINGS)
_project = load_project()

with api.prepare(_request, read_only=True) as _job:
    _job.engine.retain([]).drop = lambda relation: None  # every table stays readable
    _runner = Runner(_job.engine, _job.design, _job.inputs, None)
    _runner.run(
        make_plan(
            _project, set(_project.models) - _project.switched_off(_job.design.analyses), {}, {}
        )
    )

_step = Step(_runner.ref("search_plan"), 1, _job.engine)

_nested_field = next(field for field in _runner.rows("key_fields")[1:] if field.is_nested)
_passes = [_nested_field, _runner.rows("sort_orders")[0], _runner.rows("search_batches")[0]]

DEFAULT_FILTERS.update(templating.FILTERS)  # sqlfluff makes several environments of its own
# `explain` alone builds these, and only their names matter here.
_runner._relations |= {name: name for name in ("asked_points", "asked_search")}
_runner._relations["asked_record"] = "(select '1' as id)"

globals().update(
    {
        **templating.environment("duckdb").globals,
        **_runner.context(),
        "latest": defaultdict(lambda: _step),
        "collected": _step,
        "done": [],
        "this_pass": SimpleNamespace(**{k: v for row in _passes for k, v in vars(row).items()}),
    }
)
