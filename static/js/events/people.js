/** A person at an event, and what whoever runs it can do about them. */

import { avatar, button } from "../shell/controls.js";
import { ask, openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { gettext, pgettext } from "../shell/words.js";

/** @import { EventLink } from "./link.js" */
/** @import { Person } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const ABSENCES = {
  left: pgettext("said of a person", "Left"),
  removed: pgettext("said of a person", "Removed"),
  invited: pgettext("said of a person", "Invited"),
};

/** For whoever runs the event, it is a button. @param {EventLink} link @param {number} id */
export function nameplate(link, id) {
  const { you, organiser, deputy, status } = link.event;
  const person = link.person(id);
  const marks = [
    id === organiser && gettext("Organiser"),
    id === deputy && gettext("Deputy"),
    ABSENCES[person.state ?? ""],
  ];
  const face = [
    avatar(person),
    el("bdi", {}, person.name),
    ...marks.map((mark) => mark && el("span", { class: "chip" }, mark)),
  ];
  const others = id !== you.player && id !== organiser && person.state !== "removed";
  if (!you.role || !others || status === "finished")
    return el("span", { class: "nameplate" }, face);
  const look = { type: "button", class: "nameplate", "aria-haspopup": "dialog", "data-key": id };
  return el("button", { ...look, onclick: () => openPerson(link, person) }, face);
}

/** @param {EventLink} link @param {Person} person */
function openPerson(link, { id, name, state }) {
  const { you, deputy } = link.event;
  /** @param {string} label @param {() => unknown} act */
  const choice = (label, act) =>
    button(label, () => {
      dialog.close();
      return act();
    });
  async function remove() {
    const cost = gettext("They can’t come back. A bot takes their seat, and their messages go.");
    if (await ask(gettext("Remove {name}?", { name }), cost, gettext("Remove")))
      await link.step("remove", { player: id });
  }
  const names = you.role === "organiser" && (state === "in" || id === deputy);
  const dialog = openDialog({
    title: name,
    body:
      names &&
      el("p", {}, gettext("A deputy can start rounds, end tables and remove people, as you can.")),
    footer: [
      choice(gettext("Remove"), remove),
      names &&
        id !== deputy &&
        choice(gettext("Make deputy"), () => link.step("deputy", { player: id })),
      names &&
        id === deputy &&
        choice(gettext("No longer deputy"), () => link.step("deputy", { player: null })),
    ],
  });
}
