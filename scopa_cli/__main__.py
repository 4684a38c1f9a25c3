"""Starts the program. It imports nothing before it can catch Ctrl-C."""

import sys


def run() -> None:
    try:
        from scopa_cli.cli.console import prepare_streams
        from scopa_cli.cli.main import main

        prepare_streams()
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    run()
