"""Undo and redo, for anything that is immutable."""

from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State")


class History(NamedTuple, Generic[State]):
    """In `past` and in `undone`, the state that is nearest to `now` comes last."""

    now: State
    past: tuple[State, ...] = ()
    undone: tuple[State, ...] = ()

    def then(self, state: State) -> "History[State]":
        return self if state == self.now else History(state, (*self.past, self.now))

    def undo(self, earlier: State | None = None) -> "History[State] | None":
        """Where there is no past, it goes back to `earlier`, if that is given."""
        before = self.past[-1] if self.past else earlier
        return None if before is None else History(before, self.past[:-1], (*self.undone, self.now))

    def redo(self) -> "History[State] | None":
        if not self.undone:
            return None
        return History(self.undone[-1], (*self.past, self.now), self.undone[:-1])
