"""What Firefox and WebKit share: a browser in a process of its own, worked by WebDriver."""

import json
import os
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress

from tests.harness.environment import eventually


class RemoteBrowser(ABC):
    """One tab. All that it writes goes in `folder`."""

    def __init__(self, folder):
        self.folder = folder
        self._output = folder / "output.log"
        self._cleanup = ExitStack()

    def __enter__(self):
        with self._cleanup:
            self._open()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    @abstractmethod
    def _open(self): ...

    @abstractmethod
    def _run(self, expression):
        """The string that an expression in the page resolves to."""

    @abstractmethod
    def _perform(self, actions): ...

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def errors(self):
        """Those in the console so far, thrown or logged."""

    @property
    def output(self):
        return self._output.read_text(errors="replace")

    def evaluate(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._run(f"(async () => JSON.stringify((await {call}) ?? null))()"))

    def wait_for(self, selector):
        there = "(selector) => document.querySelector(selector) !== null"
        eventually(lambda: self.evaluate(there, selector), selector)

    def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        self._perform([mouse | {"actions": steps}])

    def _launch(self, *command, **environment):
        """It and its children are ended when the browser closes."""
        home = {"PATH": os.environ["PATH"], "HOME": self.folder, "LANG": "C.UTF-8"}
        with self._output.open("a") as output:
            process = subprocess.Popen(
                command,
                env=home | environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                process_group=0,
            )
        self._cleanup.callback(_end, process)
        return process

    def _once(self, process, ready):
        """What `ready` gives, as soon as it gives something."""

        def check():
            assert process.poll() is None, f"{process.args[0]} stopped:\n{self.output}"
            return ready()

        return eventually(check, f"{process.args[0]} to start")


def _end(process):
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
