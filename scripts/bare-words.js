/** An ESLint rule: words for a player are written inside gettext, so that they can be translated. */

const GETTEXT = /^n?p?gettext$/;
/** The first of their arguments that is shown, and the last. */
const SHOWN_ARGUMENTS = {
  el: [2, Infinity],
  svg: [2, Infinity],
  replace: [1, Infinity],
  button: [0, 0],
  iconButton: [1, 1],
  spoken: [0, 0],
  toast: [0, 0],
};
const SHOWN_PROPERTY =
  /^(aria-(label|description|valuetext)|alt|help|label|placeholder|says|textContent|title)$/;
/** A capitalised word at the start, a sentence's end, or a word that only prose has. */
const PROSE =
  /^\W*[A-Z][a-z’]|[a-z][.!?…](\s|$)|\s(an?|and|by|for|from|in|is|of|on|or|the|to|with|your?)\s/;
/** French has a space before these, so they belong to a message too. */
const PUNCTUATION = /[:;](\s|$)/;
const MEDIA_QUERY = /^\([a-z-]+:/;
/** What a value passes through on its way to being shown. */
const PASSAGES = /^(Array|Conditional|Logical)Expression$|^(SpreadElement|TemplateLiteral)$/;

const nameOf = (node) => node?.name ?? node?.value ?? node?.property?.name;

/** The outermost expression that `node` is a piece of. */
function whole(node) {
  const { parent } = node;
  return PASSAGES.test(parent.type) || parent.operator === "+" ? whole(parent) : node;
}

/** Compared, looked up, or said to a programmer. */
function isForPrograms(node) {
  const { type, key, callee } = node.parent;
  if (/^(BinaryExpression|SwitchCase|Import.*|Export.*)$/.test(type) || key === node) return true;
  if (/^(control|data-key)$/.test(nameOf(key))) return true;
  return /Error$|^(byKey|startsWith)$/.test(nameOf(callee)) || callee?.object?.name === "console";
}

function isShown(node) {
  const { callee, key, left, arguments: given } = node.parent;
  const [first, last] = Object.hasOwn(SHOWN_ARGUMENTS, callee?.name)
    ? SHOWN_ARGUMENTS[callee.name]
    : [];
  const at = given?.indexOf(node);
  return (at >= first && at <= last) || SHOWN_PROPERTY.test(nameOf(key ?? left?.property));
}

export const bareWords = {
  meta: {
    messages: {
      bare: "Put “{{text}}” through gettext, as a whole sentence or label.",
      punctuation: "Languages space “{{text}}” differently: put it in a message.",
      glued: "Write this message as one plain string, with {named} parameters.",
    },
  },
  create(context) {
    function check(node, text) {
      if (MEDIA_QUERY.test(text)) return;
      const outer = whole(node);
      if (GETTEXT.test(nameOf(outer.parent.callee))) {
        if (node.expressions?.length) context.report({ node, messageId: "glued" });
      } else if (!isForPrograms(outer) && (isShown(outer) ? /[a-z]{2}/i : PROSE).test(text)) {
        context.report({ node, messageId: "bare", data: { text } });
      } else if (
        PUNCTUATION.test(text) &&
        (isShown(outer) || nameOf(outer.parent.callee) === "join")
      ) {
        context.report({ node, messageId: "punctuation", data: { text } });
      }
    }
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateLiteral: (node) =>
        check(node, node.quasis.map(({ value }) => value.cooked).join("0")),
    };
  },
};
