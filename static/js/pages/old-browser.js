// Shows a browser that is too old a plain notice in place of the page. It runs before anything is
// drawn, and is written in the JavaScript of 1999, which they all read.
(function () {
  /** Of all that we use, these came last: `:has()` to Firefox, and nested rules to the others. */
  function isNewEnough() {
    try {
      var sheet = new CSSStyleSheet();
      sheet.replaceSync("a { & b { color: red } }");
      var rule = /** @type {CSSStyleRule} */ (sheet.cssRules[0]);
      return rule.cssRules.length === 1 && CSS.supports("selector(:has(a))");
    } catch (_missing) {
      return false;
    }
  }

  if (isNewEnough()) return;
  document.write(
    "<main><h1>This browser is too old for Railway Rivals</h1>" +
      "<p>Please update it, or open this same address in one of these:</p>" +
      "<ul><li>Safari 16.5 or later (on an iPhone or iPad, update the system)</li>" +
      "<li>Chrome 112 or later</li>" +
      "<li>Samsung Internet 23 or later</li>" +
      "<li>Firefox 121 or later</li></ul></main>" +
      // Nothing closes this tag, so the rest of the page is only text: no styles, and no scripts.
      "<plaintext hidden>"
  );
  document.body.style.cssText =
    "max-width: 34em; margin: auto; padding: 1em; font: 1.1em/1.4 sans-serif";
})();
