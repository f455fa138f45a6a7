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

  /** The catalog is there in any language but English. @param {string} message */
  function gettext(message) {
    var page = /** @type {{siteCatalog?: {messages: Record<string, string>}}} */ (window);
    return page.siteCatalog ? page.siteCatalog.messages[message] || message : message;
  }

  /** @param {Node} parent @param {string} tag @param {string} text */
  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.appendChild(document.createTextNode(text));
    return element;
  }

  /** @param {string} browser */
  function orLater(browser) {
    return gettext("{browser} or later").replace("{browser}", browser);
  }

  if (isNewEnough()) return;
  // Nothing closes the last tag, so the rest of the page is only text: no styles, and no scripts.
  document.write("<main></main><plaintext hidden>");
  var main = document.getElementsByTagName("main")[0];
  add(main, "h1", gettext("This browser is too old for Railway Rivals"));
  add(main, "p", gettext("Please update it, or open this same address in one of these:"));
  var list = add(main, "ul", "");
  var safari = gettext("{browser} or later (on an iPhone or iPad, update the system)");
  /* eslint-disable words/bare -- They are names. */
  add(list, "li", safari.replace("{browser}", "Safari 16.5"));
  add(list, "li", orLater("Chrome 112"));
  add(list, "li", orLater("Samsung Internet 23"));
  add(list, "li", orLater("Firefox 121"));
  /* eslint-enable words/bare */
  document.body.style.cssText =
    "max-width: 34em; margin: auto; padding: 1em; font: 1.1em/1.4 sans-serif";
})();
