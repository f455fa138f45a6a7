"""Checks that any page or dialog should pass, whoever is using it and on whatever screen."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

LAPTOP = {"width": 1440, "height": 900}
LANDSCAPE = {"width": 844, "height": 390}
PORTRAIT = {"width": 390, "height": 844}

# Colours are judged at rest, not halfway through a fade.
_SETTLE = """() => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}"""

# A page hears of a new size only as it draws. Unlike a frame's callback, no fake clock stops this.
_NEXT_FRAME = """() => new Promise((done) => {
  const observer = new ResizeObserver(() => done(observer.disconnect()));
  observer.observe(document.documentElement);
})"""

# A rule's findings all have the rule's own impact, so the milder rules need not be run.
_RUN_AXE = """async (options) => {
  const isMild = ({ impact }) => impact === "minor" || impact === "moderate";
  const mild = axe._audit.rules.filter(isMild).map(({ id }) => [id, { enabled: false }]);
  const asked = { resultTypes: ["violations"], rules: Object.fromEntries(mild), ...options };
  const { violations } = await axe.run(document, asked);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

_SMALL_TARGETS = """() => {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  const controls = scope.querySelectorAll("button, a[href], input, select, summary");
  return [...controls].flatMap((control) => {
    const inProse = getComputedStyle(control).display === "inline" && control.closest("p, li");
    if (!control.checkVisibility() || control.closest(".visually-hidden") || inProse) return [];
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const least = control.matches(".button.primary:not(.small)") ? 44 : 24;
    const name = control.ariaLabel ?? control.textContent.trim();
    return Math.round(Math.min(width, height)) < least ? [`${name}: ${width} x ${height}`] : [];
  });
}"""

_WIDER_THAN_THEIR_BOX = """() =>
  [document.documentElement, ...document.querySelectorAll(".table, dialog[open] .dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className || "page"}: ${box.scrollWidth} > ${box.clientWidth}`)"""


def assert_accessible(page):
    """axe finds nothing serious or critical, in light or in dark."""
    if not AXE.exists():
        pytest.skip("axe-core is missing: install Node.js, then run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    # A theme changes only colours, so the second pass checks only those.
    passes = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
    for scheme, options in passes.items():
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_SETTLE)
        violations = page.evaluate(_RUN_AXE, {"preload": False, **options})
        assert not violations, f"In {scheme}:\n" + "\n".join(violations)


def assert_no_sideways_scroll(page):
    too_wide = page.evaluate(_WIDER_THAN_THEIR_BOX)
    assert not too_wide, f"At {page.viewport_size}: {too_wide}"


def assert_target_sizes(page):
    """Controls are at least 24 px each way, and main buttons 44."""
    page.evaluate(_SETTLE)
    too_small = page.evaluate(_SMALL_TARGETS)
    assert not too_small, f"At {page.viewport_size}: {too_small}"


def assert_fit_for_everyone(page):
    """All of the above, with the layout checked at each of the three sizes."""
    assert_accessible(page)
    size = page.viewport_size
    for other in (PORTRAIT, LANDSCAPE, LAPTOP):
        page.set_viewport_size(other)
        page.evaluate(_NEXT_FRAME)
        assert_no_sideways_scroll(page)
        assert_target_sizes(page)
    page.set_viewport_size(size)
