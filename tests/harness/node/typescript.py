"""Asks TypeScript's compiler about the client's JSDoc types."""

import json
import re
import subprocess

from tests.harness.environment import REPOSITORY, program

CLIENT = (REPOSITORY / "static" / "js").as_posix()

# `Paths<T>` names every field at any depth, such as `.events[]<rolled>.dice`. Assignment alone
# lets an optional field, or a whole kind of event, come or go unnoticed.
HELPERS = """
type Tagged<T> = T extends {type: infer Tag extends string}
  ? string extends Tag ? "" : `<${Tag}>` : "";
type Paths<T, P extends string = "", Depth extends 0[] = []> =
  Depth["length"] extends 7 ? never
  : T extends readonly (infer Item)[] ? Paths<Item, `${P}[]`, [...Depth, 0]>
  : T extends (...given: never) => infer Made ? Paths<Awaited<Made>, `${P}()`, [...Depth, 0]>
  : T extends EventTarget ? never
  : T extends object ? string extends keyof T ? Paths<T[string], `${P}{}`, [...Depth, 0]> : {
      [K in keyof T & string]-?: K extends "type"
        ? (Tagged<T> extends "" ? never : `${P}${Tagged<T>}`)
        : `${P}${Tagged<T>}.${K}` | Paths<T[K], `${P}${Tagged<T>}.${K}`, [...Depth, 0]>
    }[keyof T & string]
  : never;
"""


def fits(given, wanted):
    """A claim that every value of one type is also of another."""
    return f"(given: {given}): {wanted} => given;"


def has_every_field(whole, of):
    """A claim that one type names every field that another does."""
    return fits(f"Exclude<Paths<{of}>, Paths<{whole}>>", "never")


def untrue(claims, folder):
    """The compiler's objection to each of these named claims that it rejects."""
    tsc = program(REPOSITORY / "node_modules" / ".bin" / "tsc", install="npm ci")
    (folder / "claims.ts").write_text("\n".join([*claims.values(), HELPERS, "export {};"]))
    config = {"extends": str(REPOSITORY / "tsconfig.json"), "include": ["claims.ts"]}
    config["compilerOptions"] = {"skipLibCheck": True}
    (folder / "tsconfig.json").write_text(json.dumps(config))
    done = subprocess.run([tsc, "--pretty", "false"], cwd=folder, capture_output=True, text=True)

    objections, names = {}, dict(enumerate(claims, 1))
    for error in re.split(r"\n(?=\S)", done.stdout.strip()) if done.returncode else ():
        found = re.match(r"claims\.ts\((\d+),", error)
        assert found, error + done.stderr
        objections[names.get(int(found[1]), "helpers")] = error
    return objections
