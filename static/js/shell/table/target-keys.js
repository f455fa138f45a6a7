/** Arrows move across the board. Page Down and Page Up visit every target in turn. */

/** @typedef {import("../contract.js").Target} Target */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** None for a key that goes nowhere. @param {string} key @param {Target} from @param {Target[]} all */
export function targetAfterKey(key, from, all) {
  const at = all.indexOf(from);
  const [after, before] = [all[(at + 1) % all.length], all.at(at - 1)];
  const arrow = ARROWS[key];
  if (arrow) return nearest(from, all, arrow) ?? (arrow[0] + arrow[1] > 0 ? after : before);
  return { PageDown: after, PageUp: before, Home: all[0], End: all.at(-1) }[key];
}

/**
 * The closest target in a direction, favouring those straight ahead.
 * @param {Target} from
 * @param {Target[]} targets
 * @param {[number, number]} direction
 */
function nearest(from, targets, [dx, dy]) {
  const origin = middle(from);
  const ahead = targets.flatMap((target) => {
    const point = middle(target);
    const [x, y] = [point.x - origin.x, point.y - origin.y];
    const along = x * dx + y * dy;
    return along > 1 ? [{ target, cost: along + 2 * Math.abs(x * dy - y * dx) }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.target;
}

/** @param {Target} target */
function middle({ node }) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
