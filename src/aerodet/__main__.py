"""The entry point of `python -m aerodet`."""

from aerodet.cli import main

if __name__ == "__main__":
    main()
