"""Run sqlfluff on the models under sql/, or under the paths given.

A model is shaped by its data, so the audits in .ci/samples run first, and sqlfluff renders each
template with the values that it had there. `--fix` rewrites the files.
"""

import gc
import logging
import sys
import tempfile
from pathlib import Path

from sqlfluff.core import FluffConfig, Linter
from sqlfluff.core.templaters import JinjaTemplater

import evenhand
from evenhand import templating
from evenhand.request import Request
from evenhand.resources import ROOT
from evenhand.runner import Runner
from evenhand.scaffold import write_settings

CONTEXTS = {}  # by a template's text: the length of its fullest rendering, and the values for that


def run_samples():
    render = Runner._render

    def render_and_record(runner, source, **variables):
        sql = render(runner, source, **variables)
        if len(sql) >= CONTEXTS.get(source, [0])[0]:
            CONTEXTS[source] = len(sql), runner.context() | variables
        return sql

    Runner._render = render_and_record
    for sample in sorted(Path(__file__).with_name("samples").glob("*.yml")):
        results = evenhand.audit(config=sample)
        results.summary()
        with tempfile.TemporaryDirectory() as folder:
            results.report(Path(folder, "report.html"), records=True)
            results.export(folder, "turtle")
        if "situation_tests" in results.tables:
            results.explain(results.fetch("select min(record_id) from situation_tests")[1][0][0])
    with tempfile.TemporaryDirectory() as folder:
        request = Request.of(ROOT / "seeds/demo/german_credit.csv", None, (), (), None, {})
        write_settings(request, Path(folder, "audit.yml"))


class RecordedTemplater(JinjaTemplater):
    def get_context(self, fname=None, config=None):
        return templating.environment("duckdb").globals | CONTEXTS[_text(Path(fname))][1]

    def _get_env_context(self, fname, config, env):
        return self.get_context(fname)

    def _get_jinja_env(self, config=None):
        environment = super()._get_jinja_env(config)
        environment.filters.update(templating.FILTERS)
        return environment


def lint(file):
    name = file.relative_to(ROOT)
    if _text(file) not in CONTEXTS:
        return [f"{name}: no audit in .ci/samples builds this model"]
    is_fixing = "--fix" in sys.argv
    linted = LINTER.lint_string(_text(file), str(file), fix=is_fixing)
    if is_fixing:
        linted.persist_tree()
    return [f"{name}:{v.line_no}: {v.rule_code()} {v.desc()}" for v in linted.get_violations()]


def _text(file):
    return file.read_text(encoding="utf-8")


if __name__ == "__main__":
    paths = [Path(path).resolve() for path in sys.argv[1:] if path != "--fix"] or [ROOT / "sql"]
    files = [file for path in paths for file in sorted(path.rglob("*.sql")) or [path]]
    run_samples()
    LINTER = Linter(config=FluffConfig.from_path(str(ROOT)))
    LINTER.templater = RecordedTemplater()
    logging.getLogger("sqlfluff.linter").setLevel(logging.ERROR)  # it warns of that for each file
    gc.freeze()
    gc.set_threshold(100_000)  # a parse tree is very many small objects
    problems = [problem for file in files for problem in lint(file)]
    print(*problems, f"sqlfluff: {len(problems)} problems in {len(files)} files", sep="\n")
    sys.exit(bool(problems))
