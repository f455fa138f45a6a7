import json
import subprocess

import pytest

from tests.harness.environment import REPOSITORY, program


def complaints(lines, name):
    """ESLint's messages, were these the lines of a file in the client."""
    eslint = REPOSITORY / "node_modules" / "eslint" / "bin" / "eslint.js"
    node = program("node", install="sudo apt install nodejs npm")
    if not eslint.exists():
        pytest.skip("ESLint is missing: run `npm ci`")
    command = [node, eslint, "--format=json", "--stdin", f"--stdin-filename=static/{name}"]
    done = subprocess.run(
        command, input="\n".join(lines), cwd=REPOSITORY, capture_output=True, text=True
    )
    assert done.returncode == 1, done.stdout + done.stderr
    return json.loads(done.stdout)[0]["messages"]
