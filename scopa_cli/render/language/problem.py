"""What a front end cannot do, in words that are still to be translated."""

from scopa_cli.render.language.voice import Voice


class Problem(Exception):
    """Ends a command with this status and a line on standard error, or is told on the page."""

    def __init__(self, template: str, /, status: int = 2, **values: object) -> None:
        super().__init__(template)
        self.template, self.status, self.values = template, status, values

    def words(self, voice: Voice) -> str:
        return voice.say(self.template, **self.values)
