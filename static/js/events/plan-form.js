/** The form on which an event is planned, and its plan changed. */

import { pageData } from "../shell/api.js";
import { button, choiceField } from "../shell/controls.js";
import { el, replace } from "../shell/dom.js";
import { gameField } from "../shell/room/panels/settings.js";
import { boardChoices } from "../shell/room/setup/boards.js";
import { boardField, chosen, gameIn } from "../shell/room/store.js";
import { levelWords } from "../shell/table/levels.js";
import { gettext, number } from "../shell/words.js";
import { isLeague } from "./words.js";

/** @import { Catalog, OptionField } from "../shell/messages.js" */
/** @import { Plan } from "./types.js" */

const MOST_ROUNDS = 20;
const LONGEST_TITLE = 60;
const ROOM_OPTIONS = ["turn_timer", "spectators", "pace"];
const ON_OR_OFF = [
  { value: false, label: gettext("Off") },
  { value: true, label: gettext("On") },
];
/** @type {Record<"final" | "by_standing" | "duplicate" | "automatic", [string, string]>} */
const SWITCHES = {
  final: [gettext("Final table"), gettext("The leaders play one more game for the top places.")],
  by_standing: [
    gettext("Group by standing"),
    gettext("After the first round, neighbours in the standings sit together."),
  ],
  duplicate: [
    gettext("Duplicate play"),
    gettext(
      "Every table gets the same board, dice and decks, and you are also compared with those who had your seat.",
    ),
  ],
  automatic: [
    gettext("Rounds follow by themselves"),
    gettext("The next starts a minute after the last table has finished."),
  ],
};

/** @type {Catalog} */
const catalog = pageData("catalog-data");

/**
 * @param {Plan} first
 * @param {string} verb
 * @param {(plan: Plan) => Promise<unknown>} save
 * @param {{started?: boolean}} [facts] Once it has started, some choices are fixed.
 */
export function planForm(first, verb, save, { started = false } = {}) {
  const { game, options, table_size, bots, duplicate, by_standing, final, automatic } = first;
  let plan = { game, options, table_size, bots, duplicate, by_standing, final, automatic };
  const named = {
    type: "text",
    maxlength: LONGEST_TITLE,
    placeholder: gettext("Friday game night"),
  };
  const title = el("input", { ...named, value: first.title });
  const counts = Array.from({ length: MOST_ROUNDS }, (_, n) => n + 1);
  const rounds = el(
    "select",
    {},
    counts.map((n) => el("option", { value: n, selected: n === first.rounds }, number(n))),
  );
  const [main, more] = [el("div", { class: "fields" }), el("div", { class: "fields" })];
  const submit = button(verb, () => {}, { kind: "primary", type: "submit" });

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    plan = { ...plan, ...changes };
    draw();
  }

  /** @param {string} name @param {unknown} value @param {Partial<Plan>} [too] */
  const setOption = (name, value, too) =>
    change({ options: { ...plan.options, [name]: value }, ...too });

  /** @param {OptionField} field */
  const option = (field) =>
    choiceField(field, chosen(field, plan.options), (value) => {
      const league = isLeague({ options: { ...plan.options, [field.name]: value } });
      setOption(field.name, value, league === isLeague(plan) ? {} : { automatic: league });
    });

  /** @param {keyof typeof SWITCHES} name */
  function toggle(name) {
    const [label, help] = SWITCHES[name];
    const field = { name, label, help, choices: ON_OR_OFF };
    return choiceField(field, !!plan[name], (on) => change({ [name]: on }));
  }

  /** @param {unknown} key */
  function chooseGame(key) {
    const kept = Object.entries(plan.options).filter(([name]) => ROOM_OPTIONS.includes(name));
    change({ game: String(key), options: Object.fromEntries(kept), table_size: null, bots: null });
  }

  function draw() {
    const offered = gameIn(catalog, plan.game);
    const boards = boardField(offered);
    const board = boards?.choices.find(({ value }) => value === chosen(boards, plan.options));
    const { min_seats, max_seats } = board ?? offered;
    const [timer, ...others] = ROOM_OPTIONS.flatMap((name) =>
      catalog.room_options.filter((field) => field.name === name),
    );
    const league = gettext("With a timer in days it is a league, played whenever each person can.");
    replace(
      main,
      !started && choiceField(gameField(catalog), plan.game, chooseGame),
      boards &&
        boardChoices(boards, { options: plan.options, min_seats, max_seats }, ({ value }) =>
          setOption(boards.name, value, { table_size: null }),
        ),
      option({ ...timer, help: league }),
      toggle("final"),
    );
    replace(
      more,
      min_seats < max_seats &&
        choiceField(sizeField(min_seats, max_seats), plan.table_size ?? max_seats, (size) =>
          change({ table_size: Number(size) }),
        ),
      choiceField(botField(offered.levels), plan.bots ?? "", (level) =>
        change({ bots: String(level) || null }),
      ),
      toggle("by_standing"),
      !started && toggle("duplicate"),
      toggle("automatic"),
      [...offered.options.filter((field) => field !== boards), ...others].map(option),
    );
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    await save({ ...plan, title: title.value, rounds: Number(rounds.value) }).finally(() => {
      submit.disabled = false;
    });
  }

  draw();
  return el(
    "form",
    // Or Back would restore the look of the choices, and not the plan.
    { class: "fields event-plan", autocomplete: "off", onsubmit },
    el(
      "div",
      { class: "plan-basics" },
      el("label", {}, gettext("Title (optional)"), title),
      el("label", {}, gettext("Rounds"), rounds),
    ),
    main,
    el("details", {}, el("summary", {}, gettext("More options")), more),
    submit,
  );
}

/** @param {number} fewest @param {number} most @returns {OptionField} */
const sizeField = (fewest, most) => ({
  name: "table_size",
  label: gettext("The most at one table"),
  choices: Array.from({ length: most - fewest + 1 }, (_, n) => ({
    value: fewest + n,
    label: number(fewest + n),
  })),
});

/** @param {string[]} levels @returns {OptionField} */
const botField = (levels) => ({
  name: "bots",
  label: gettext("Bots in empty seats"),
  choices: [
    { value: "", label: gettext("None") },
    ...levels
      .filter((level) => level !== "random")
      .map((value) => ({ value, label: levelWords(value).name })),
  ],
});
