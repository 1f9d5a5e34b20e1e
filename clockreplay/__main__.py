"""Where the program starts. Before anything slow is imported, Ctrl-C is made to end it quietly.

Work that leaves something to clear up takes the signal over: see `cli/signals.py`.
"""

try:
    import os
    import signal

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # and not ignored
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
except KeyboardInterrupt:
    raise SystemExit(130) from None

from clockreplay.cli.main import main

__all__ = ["main"]

if __name__ == "__main__":
    main()
