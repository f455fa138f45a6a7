"""Finds the messages in Python, templates and JavaScript.

Babel's own extractors pass silently over a message that is not a literal, and over one inside
another's parameters, so each language is parsed in full.
"""

import ast
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import tree_sitter_javascript
from babel.messages.extract import extract
from django.template.base import Lexer, TokenType
from django.utils.translation.template import templatize
from tree_sitter import Language, Node, Parser, Query, QueryCursor

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("accounts", "bots", "games", "railway_rivals")
NOTE = "Translators:"

# The leading arguments of each function that marks a message.
GETTEXT = {
    "gettext": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
    "npgettext": ("context", "text", "plural"),
}
PYTHON = GETTEXT | {
    "translatable": ("text",),
    "say": ("context", "text"),
    "say_count": ("context", "text", "plural"),
}
# These look up the messages that are marked elsewhere.
PLUMBING = ("accounts/languages.py", "static/js/shell/words.js")

JAVASCRIPT = Language(tree_sitter_javascript.language())
CALLS = Query(JAVASCRIPT, "(call_expression) @call")


class NotLiteral(ValueError):
    """No translator would ever be shown this message."""


class Found(NamedTuple):
    file: str
    line: int
    text: str
    plural: str | None = None
    context: str | None = None
    note: str | None = None
    given: frozenset[str] | None = None
    """The parameters that the call gives, where they are plain to see."""


def everything() -> dict[str, list[Found]]:
    """By gettext domain."""
    python = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    return {
        "django": [
            *(each for source in _sources(python) for each in in_python(*source)),
            *(
                each
                for source in _sources(list((ROOT / "templates").rglob("*.html")))
                for each in in_template(*source)
            ),
        ],
        "djangojs": [
            each
            for source in _sources(list((ROOT / "static" / "js").rglob("*.js")))
            for each in in_javascript(*source)
        ],
    }


def _sources(files: Sequence[Path]) -> Iterator[tuple[str, str]]:
    for file in sorted(files):
        if (name := file.relative_to(ROOT).as_posix()) not in PLUMBING:
            yield name, file.read_text(encoding="utf-8")


def in_python(file: str, source: str) -> Iterator[Found]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name in PYTHON:
            literals = [
                each.value if isinstance(each, ast.Constant) else None for each in call.args
            ]
            given = frozenset(keyword.arg or "**" for keyword in call.keywords)
            yield _found(file, source, call.lineno, PYTHON[name], literals)._replace(given=given)


def in_javascript(file: str, source: str) -> Iterator[Found]:
    tree = Parser(JAVASCRIPT).parse(source.encode())
    calls = QueryCursor(CALLS).captures(tree.root_node).get("call", [])
    for call in sorted(calls, key=lambda call: call.start_byte):
        function, *_, arguments = call.named_children
        if (name := _text(function).rpartition(".")[2]) in GETTEXT:
            literals = [_literal(each) for each in arguments.named_children if not each.is_extra]
            yield _found(file, source, call.start_point.row + 1, GETTEXT[name], literals)


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _literal(node: Node) -> str | None:
    kinds = [child.type for child in node.children]
    if node.type in ("string", "template_string") and "template_substitution" not in kinds:
        return "".join(map(_characters, node.named_children))
    if node.type == "binary_expression" and "+" in kinds:
        left, right = _literal(node.children[0]), _literal(node.children[-1])
        return left and right and left + right
    return None


def _characters(piece: Node) -> str:
    text = _text(piece)
    if piece.type != "escape_sequence":
        return text
    if text[1] in "ux":
        return chr(int(text[2:].strip("{}"), 16))
    return {"n": "\n", "t": "\t", "\n": ""}.get(text[1], text[1])


def _found(
    file: str, source: str, line: int, roles: Sequence[str], literals: Sequence[object]
) -> Found:
    given: Mapping[str, object] = dict(zip(roles, literals, strict=False))
    words = {role: value for role, value in given.items() if value and isinstance(value, str)}
    if len(words) < len(roles):
        raise NotLiteral(f"{file}:{line}: write the message in the call, as a plain string.")
    note = _note_above(source.splitlines()[: line - 1])
    return Found(file, line, words["text"], words.get("plural"), words.get("context"), note)


def _note_above(lines: list[str]) -> str | None:
    comment: list[str] = []
    while lines and (found := re.match(r"\s*(?:#|//)\s*(.*)", lines.pop())):
        comment.insert(0, found[1])
    return " ".join(comment).partition(NOTE)[2].strip() or None


def in_template(file: str, source: str) -> Iterator[Found]:
    for token in Lexer(source).tokenize():
        if token.token_type is TokenType.BLOCK and re.match(
            r"""trans(late)?\s+[^"'\s]""", token.contents
        ):
            raise NotLiteral(f"{file}:{token.lineno}: write the message in the tag, in quotes.")
    # Django turns a template into calls among blanks, which Babel reads as Python once unindented.
    calls = re.sub(r"(?m)^[ \t]+", "", templatize(source, origin=file))
    for line, words, notes, context in extract(
        "python", io.BytesIO(calls.encode()), comment_tags=[NOTE], strip_comment_tags=True
    ):
        text, plural = (words, None) if isinstance(words, str) else words[:2]
        yield Found(file, line, text, plural, context, " ".join(notes) or None)
