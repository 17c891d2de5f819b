"""The `everysquare` command."""

import sys


def main() -> None:
    from everysquare.cli.commands import app
    from everysquare.cli.errors import CommandError

    try:
        app(prog_name="everysquare")
    except (CommandError, OSError) as error:
        print(f"everysquare: {error}", file=sys.stderr)
        sys.exit(2)
