"""`python -m everysquare` is the `everysquare` command."""

from everysquare.cli import main

if __name__ == "__main__":
    main()
