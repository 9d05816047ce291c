"""The `evenhand` command."""

import atexit
import gc
import signal
import sys
from collections.abc import Callable
from typing import Annotated

from typer import Exit, Option, Typer

from evenhand import __version__
from evenhand.cli import auditing, modelling, options, output, reading, repairing, reporting
from evenhand.errors import EvenhandError, system_faults

app = Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "run": auditing.run,
    "init": auditing.init,
    "demo": auditing.demo,
    "show": reading.show,
    "sql": reading.sql,
    "explain": reading.explain,
    "report": reporting.report,
    "export": reporting.export,
    "repair": repairing.repair,
    "compile": modelling.compile_models,
    "ls": modelling.ls,
    "test": modelling.test,
    "clean": modelling.clean,
}
for name, command in _COMMANDS.items():
    app.command(name)(options.with_groups(command))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"evenhand {__version__}")
        raise Exit


@app.callback()
def evenhand(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Find where a protected group is treated worse in a table of decisions."""


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    atexit.register(gc.freeze)  # else Python would search them all once more as it exits
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a scheduler's stop is a Ctrl-C
    try:
        with system_faults():
            app(prog_name="evenhand")
    except EvenhandError as error:
        output.tell(str(error))
        sys.exit(error.exit_status)
