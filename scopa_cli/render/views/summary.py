"""The tally of a run over many games."""

from collections import Counter
from typing import Any

from scopa_cli.audit.report import VERDICTS, Report
from scopa_cli.kinds import WARNING_CODES
from scopa_cli.render.language.voice import Voice
from scopa_cli.render.layout.blocks import Block, Grid, Paragraph


class Summary:
    def __init__(self) -> None:
        self.verdicts: Counter[str] = Counter()
        self.codes: Counter[str] = Counter()
        self.games_with: Counter[str] = Counter()

    def add(self, report: Report) -> None:
        self.verdicts[report.verdict] += 1
        if report.findings:
            codes = [finding.code for finding in report.findings if not finding.follows]
            self.codes.update(codes)
            self.games_with.update(set(codes))

    def merge(self, other: "Summary") -> None:
        self.verdicts.update(other.verdicts)
        self.codes.update(other.codes)
        self.games_with.update(other.games_with)

    @property
    def warnings(self) -> int:
        return sum(self.codes[code] for code in WARNING_CODES)

    def exit_status(self, *, strict: bool = False) -> int:
        if self.verdicts["unreadable"]:
            return 2
        return 1 if self.verdicts["invalid"] or (strict and self.warnings) else 0

    def by_count(self) -> list[tuple[str, int]]:
        return sorted(self.codes.items(), key=lambda entry: (-entry[1], entry[0]))

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.verdicts.total(),
            **{verdict: self.verdicts[verdict] for verdict in VERDICTS},
            "errors": self.codes.total() - self.warnings,
            "warnings": self.warnings,
            "codes": dict(self.by_count()),
        }

    def line(self, voice: Voice) -> Block:
        text = voice.say(
            "{games} games: {valid} valid, {incomplete} incomplete, {invalid} invalid, "
            "{unreadable} unreadable",
            **self.as_json(),
        )
        return Paragraph(text, "error" if self.exit_status() else "good")

    def statistics(self, voice: Voice) -> Block:
        if not self.codes:
            return Paragraph(voice.say("No findings."))
        rows = [[code, str(count)] for code, count in self.by_count()]
        return Grid([voice.say("Findings"), voice.say("Count")], rows)
