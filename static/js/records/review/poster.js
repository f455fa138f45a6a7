/** The picture to share: the final board, and the standings beside it. */

import { EMBLEMS } from "../../shell/emblems.js";
import { levelWords } from "../../shell/table/levels.js";
import { ordinal } from "../../shell/table/standings.js";
import { date, gettext, list, number, signed } from "../../shell/words.js";
import { snapshot } from "./snapshot.js";

/** @import { FinishedGame } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

const [WIDTH, HEIGHT] = [1600, 900];
const BOARD = { x: 36, y: 36, width: 1060, height: 828 };
const SIDE = { x: 1132, width: 432, top: 276 };
const ROW = { height: 78, pitch: 90 };

/** @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {FinishedGame} game @param {SVGSVGElement} picture */
export async function drawPoster(game, picture) {
  const board = await snapshot(picture, BOARD.width, BOARD.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.textBaseline = "middle";
  drawRays(pen);
  const frame = box(BOARD.x, BOARD.y, BOARD.width, BOARD.height);
  Object.assign(pen, { strokeStyle: token("brass"), lineWidth: 8 });
  pen.stroke(frame);
  pen.save();
  pen.clip(frame);
  pen.drawImage(board, BOARD.x, BOARD.y, BOARD.width, BOARD.height);
  pen.restore();

  const { x, width, top } = SIDE;
  const day = date(new Date(game.finished_at), { dateStyle: "long" });
  write(pen, game.title, { x, y: 72, width, size: 54, ink: "on-frame" });
  write(pen, game.board_name ?? "", { x, y: 126, width, size: 26, ink: "brass" });
  write(pen, headline(game), { x, y: 222, width, size: 44, ink: "lit" });
  write(pen, day, { x, y: 846, width, size: 24, ink: "on-frame-soft" });
  const standings = game.seats.toSorted((one, other) => one.place - other.place);
  for (const [row, seat] of standings.entries()) drawStanding(pen, seat, top + row * ROW.pitch);
  return canvas;
}

/** @param {FinishedGame} game */
export function headline({ seats }) {
  const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
  if (winners.length > 1) return gettext("{names} share the win", { names: list(winners) });
  return winners.length ? gettext("{name} wins", { name: winners[0] }) : gettext("Results");
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
function box(x, y, width, height) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, 14);
  return path;
}

/** @param {Pen} pen */
function drawRays(pen) {
  pen.fillStyle = token("frame");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.fillStyle = token("frame-ray");
  const [x, y, step] = [SIDE.x + SIDE.width / 2, 1.3 * HEIGHT, Math.PI / 36];
  for (let angle = 0; angle < 2 * Math.PI; angle += 2 * step) {
    const ray = new Path2D(`M${x} ${y}`);
    ray.arc(x, y, 2 * WIDTH, angle, angle + step);
    pen.fill(ray);
  }
}

/** @param {Pen} pen @param {FinishedGame["seats"][number]} standing @param {number} top */
function drawStanding(pen, { seat, name, bot, place, score }, top) {
  const [{ x, width }, y, ink] = [SIDE, top + ROW.height / 2, "paper-ink"];
  pen.fillStyle = token(place === 1 ? "lit" : "paper");
  pen.fill(box(x, top, width, ROW.height));
  const disc = new Path2D();
  disc.arc(x + 98, y, 22, 0, 2 * Math.PI);
  const [fillStyle, strokeStyle] = [token(`seat-${seat}`), token(`seat-${seat}-dark`)];
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 2 });
  pen.fill(disc);
  pen.stroke(disc);
  const emblem = new Path2D();
  emblem.addPath(new Path2D(EMBLEMS[seat].path), { a: 1.2, d: 1.2, e: x + 83.6, f: y - 14.4 });
  pen.fillStyle = token(`seat-${seat}-ink`);
  pen.fill(emblem);
  write(pen, ordinal(place), { x: x + 16, y, width: 54, size: 26, ink });
  const column = { x: x + 132, width: 200, ink };
  write(pen, name, { ...column, y: bot ? y - 10 : y, size: 32 });
  if (bot) write(pen, levelWords(bot).bot, { ...column, y: y + 21, size: 18 });
  const points = score < 0 ? signed(score) : number(score);
  write(pen, points, { x: x + width - 18, y, width: 76, size: 40, ink, align: "right" });
}

/**
 * Long words are set smaller, and then narrower.
 * @param {Pen} pen @param {string} text
 * @param {{x: number, y: number, width: number, size: number, ink: string, align?: CanvasTextAlign}} setting
 */
function write(pen, text, { x, y, width, size, ink, align = "left" }) {
  const font = (/** @type {number} */ pixels) => `600 ${pixels}px ${token("font-display")}`;
  Object.assign(pen, { font: font(size), fillStyle: token(ink), textAlign: align });
  pen.font = font(size * Math.max(0.55, Math.min(1, width / pen.measureText(text).width)));
  pen.fillText(text, x, y, width);
}
