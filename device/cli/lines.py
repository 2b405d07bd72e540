"""The table as lines on standard output, for scripts and for the journal."""

import json

from device.table.inputs import Notice
from device.table.reply import Reply


class Transcript:
    def show(self, reply: Reply) -> None:
        print(reply.say, flush=True)

    def notify(self, notice: Notice, text: str) -> None:
        """Notices are on standard error already, and are no answer to an input."""


class JsonLines(Transcript):
    def show(self, reply: Reply) -> None:
        print(json.dumps(reply.line(), ensure_ascii=False), flush=True)
