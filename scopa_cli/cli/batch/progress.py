"""A progress bar on standard error, shown only on a terminal and only if the work is slow."""

import sys
import time

DELAY_SECONDS, REDRAW_SECONDS = 0.5, 0.1
BAR_WIDTH = 40


class Progress:
    """A bar that fills as the work advances to `total`, which is 0 if it is unknown."""

    def __init__(self, total: int, *, wanted: bool = True, in_bytes: bool = True) -> None:
        self.total, self.in_bytes = total, in_bytes
        self.enabled = wanted and sys.stderr.isatty()
        self.next_draw = time.monotonic() + DELAY_SECONDS
        self.done = 0
        self.shown = ""

    def advance(self, size: int) -> None:
        self.done += size
        if not self.enabled or time.monotonic() < self.next_draw:
            return
        self.next_draw = time.monotonic() + REDRAW_SECONDS
        self.shown = f"{self.done / 1e6:.1f} MB" if self.in_bytes else ""
        if self.total:
            share = min(self.done / self.total, 1)
            self.shown = (
                f"[{'#' * round(share * BAR_WIDTH):.<{BAR_WIDTH}}] {share:4.0%}  {self.shown}"
            )
        self._write(f"\r{self.shown}")

    def clear(self) -> None:
        if self.shown:
            self._write(f"\r{' ' * len(self.shown)}\r")
            self.shown = ""

    def _write(self, text: str) -> None:
        sys.stderr.write(text)
        sys.stderr.flush()
