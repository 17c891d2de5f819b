"""The `everysquare` command."""


def main() -> None:
    from everysquare.cli.errors import guarded
    from everysquare.cli.streams import prepare_streams

    with guarded():
        prepare_streams()
        from everysquare.cli.commands import app

        app(prog_name="everysquare")
