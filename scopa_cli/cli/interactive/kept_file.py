"""A file that a dialogue saves again and again."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scopa_cli.cli.console import Console
from scopa_cli.cli.saving import contents_of, save_atomically
from scopa_cli.dialogue.steps import Save
from scopa_cli.render.language.problem import Problem
from scopa_cli.render.language.voice import Voice


class KeptFile(ABC):
    """`saved` is what the file held when last read or written, and `wanted` what was last given."""

    def __init__(self, path: Path, saved: bytes | None, voice: Voice) -> None:
        self.path, self.saved, self.voice = path, saved, voice
        self.wanted: bytes | None = None

    @abstractmethod
    def guard(self) -> None:
        """Called before each save, to keep it from overwriting what another program wrote."""

    def was_changed(self) -> bool:
        try:
            return contents_of(self.path) != self.saved
        except Problem:
            # If it cannot be read for the moment, the save that follows waits for it.
            return False

    def save(self, data: bytes) -> None:
        self.wanted = data
        if data != self.saved:
            self.guard()
            save_atomically(self.path, data)
            self.saved = data

    @contextmanager
    def patiently(self) -> Iterator[Callable[[Save], None]]:
        """A way to save that outlasts a failed write. At the end, a last failure is raised."""
        try:
            yield self._try_to_save
        finally:
            if self.wanted is not None:
                self.save(self.wanted)

    def _try_to_save(self, step: Save) -> None:
        if step.is_last:
            self.wanted = step.data
            return
        self.guard()
        try:
            self.save(step.data)
        except Problem as problem:
            Console().say(problem.words(self.voice), "error")
            template = "The entry is kept, and saving is tried again after the next."
            Console().say(self.voice.say(template))
