/** Sending feedback to the moderators. */

import { request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { gettext } from "../shell/words.js";

const LONGEST = 2000;

export function openFeedback() {
  const text = el("textarea", {
    class: "feedback-text",
    rows: 5,
    maxlength: LONGEST,
    autofocus: true,
  });
  const send = button(
    gettext("Send"),
    async () => {
      send.disabled = true;
      const feedback = { text: text.value, page: location.pathname.slice(0, 200) };
      await request("/api/feedback", feedback).finally(() => {
        send.disabled = false;
      });
      dialog.close();
      toast(gettext("Thank you. Your feedback has been sent."), "good");
    },
    { kind: "primary", icon: "send" },
  );
  const dialog = openDialog({
    title: gettext("Send feedback"),
    body: el(
      "label",
      {},
      gettext("A bug, an idea or a kind word, for whoever runs this site"),
      text,
    ),
    footer: send,
  });
}
