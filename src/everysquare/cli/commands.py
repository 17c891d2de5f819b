"""The commands and their options. Each imports its work when it runs, to keep start-up quick."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

#: Saved games belong to an origin, so this must never change.
DEFAULT_PORT = 8364

app = Typer(
    help="Play, solve and make puzzles in which lines must fill every square of a grid.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.command()
def play(
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="Each port has its own saved games.")
    ] = DEFAULT_PORT,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the browser.")] = False,
) -> None:
    """Serve the games on this machine and open the browser."""
    from everysquare.cli.server import serve
    from everysquare.cli.site import built_site

    serve(built_site(), port, open_browser=not no_open)


@app.command()
def site(folder: Annotated[Path, Argument(metavar="DIR", help="Made if it is missing.")]) -> None:
    """Write the static site, for any path of any static host."""
    from everysquare.cli.site import built_site, copy_site

    print(f"Wrote {copy_site(built_site(), folder)} files to {folder}")
