"""Running one program under today's code and under the release's, side by side, for benchmarks."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

ROOT = Path(__file__).parent.parent
RELEASE = "3e641f5"


class Sides:
    """The program answers each line of its input with a line of JSON. Only one side works at a time."""

    def __init__(self, program):
        self._folder = tempfile.TemporaryDirectory()
        self.release = Path(self._folder.name)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(self.release, filter="data")
        self._processes = {}
        self.add("today", program)
        self.add("the release", program, tree=self.release)

    def add(self, name, program, tree=ROOT, python=sys.executable):
        environment = os.environ | {"PYTHONPATH": str(tree), "GREENHOUSE_HOME": str(self.release / "home")}
        self._processes[name] = subprocess.Popen(
            [python, "-c", program], cwd=tree, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def ask(self, question):
        answers = {}
        for name, process in self._processes.items():
            process.stdin.write(json.dumps(question).encode() + b"\n")
            process.stdin.flush()
            answers[name] = json.loads(process.stdout.readline())
        return answers

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes.values():
            process.communicate()
        self._folder.cleanup()
