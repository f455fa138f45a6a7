/** A board as an image. An image can load nothing, so its styles, pictures and font go into it. */

import { unreachable } from "../../shell/api.js";

const FONT = new URL("../../../fonts/fraunces-latin-600.woff2", import.meta.url).href;
const STYLES = `color display visibility opacity filter fill fill-opacity fill-rule paint-order
  stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray
  font-family font-size font-style font-weight letter-spacing text-transform text-anchor
  dominant-baseline translate rotate scale transform-box`.split(/\s+/);

/** @param {string} address */
async function download(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response.blob();
  throw unreachable();
}

/** @param {Blob} blob @returns {Promise<string>} */
function asAddress(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {SVGSVGElement} picture */
function styledCopy(picture) {
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [index, node] of [picture, ...picture.querySelectorAll("*")].entries()) {
    const [computed, twin] = [getComputedStyle(node), copies[index]];
    if (!(twin instanceof SVGElement)) continue;
    for (const name of STYLES) twin.style.setProperty(name, computed.getPropertyValue(name));
  }
  copy.style.background = getComputedStyle(picture).backgroundColor;
  return copy;
}

/** Gives the sheets of shapes that the copy uses, as markup. @param {SVGSVGElement} copy */
async function takeInLinks(copy) {
  const links = [...copy.querySelectorAll("image, use")].map((node) => {
    const [file, id] = (node.getAttribute("href") ?? "").split("#");
    return { node, file, id };
  });
  const files = new Set(links.map(({ file }) => file).filter(Boolean));
  const sheets = [...files].map(async (file) => {
    const [blob, users] = [await download(file), links.filter((link) => link.file === file)];
    const whole = await asAddress(blob);
    for (const { node, id } of users) node.setAttribute("href", id ? `#${id}` : whole);
    return users.some(({ id }) => id) ? blob.text() : "";
  });
  return (await Promise.all(sheets)).join("");
}

/** @param {SVGSVGElement} picture @param {number} width @param {number} height */
export async function snapshot(picture, width, height) {
  picture.classList.add("is-posing");
  const copy = styledCopy(picture);
  picture.classList.remove("is-posing");
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  const [sheets, font] = await Promise.all([takeInLinks(copy), download(FONT).then(asAddress)]);
  // As text, since the page's policy allows no style element, even one that it never shows.
  const face = `@font-face{font-family:Fraunces;font-weight:400 800;src:url(${font})}`;
  const markup = new XMLSerializer()
    .serializeToString(copy)
    .replace(/<\/svg>$/, (end) => `<style>${face}</style><defs>${sheets}</defs>${end}`);
  const image = new Image();
  image.src = await asAddress(new Blob([markup], { type: "image/svg+xml" }));
  await image.decode();
  return image;
}
