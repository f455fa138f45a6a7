"""The manual's links lead somewhere, and lead to every page."""

import re
from collections import Counter

from tests.harness.environment import REPOSITORY

README = REPOSITORY / "README.md"
PAGES = [README, *sorted((REPOSITORY / "docs").rglob("*.md"))]
SOURCES = ("railway_rivals", "accounts", "games", "bots", "benchmarks", "scripts", "static/js")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', prose(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """Named as GitHub names them, which numbers a heading that is repeated."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    names = Counter(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)
    return {f"{name}-{n}" if n else name for name, count in names.items() for n in range(count)}


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    broken = [
        f"{page.relative_to(REPOSITORY)}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_readme():
    reached = [README]
    for page in reached:
        reached += {file for file, _ in links(page) if file in PAGES and file not in reached}
    assert sorted(reached) == sorted(PAGES)


def test_every_page_that_the_source_names_exists():
    named = {
        name
        for folder in SOURCES
        for pattern in ("*.py", "*.js")
        for file in (REPOSITORY / folder).rglob(pattern)
        if "node_modules" not in file.parts
        for name in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())
    }
    assert named
    assert [name for name in named if not (REPOSITORY / name).exists()] == []
