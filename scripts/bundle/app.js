// What makes index.html an app: a manifest, icons, and a service worker that knows every file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "node-html-parser";
import { PNG } from "pngjs";
import { compileToText, generatedModules } from "./compile.js";

const GROUND = "#faf5ea";
const ICON_SIZES = [192, 512];
/** The side of icon.svg, and the margin that keeps it inside a round mask. */
const [SIDE, MARGIN] = [32, 9];

/**
 * icon.svg on the page's ground, since iOS takes no SVG. It is all rounded rectangles.
 * @param {string} svg
 * @param {number} size
 */
function icon(svg, size) {
  const [picture, scale] = [new PNG({ width: size, height: size }), size / (SIDE + 2 * MARGIN)];
  const outline = String(parse(svg).querySelector("g")?.attributes.stroke);
  /** @type {(colour: string, cover: (x: number, y: number) => number) => void} */
  const paint = (colour, cover) => {
    const channels = Buffer.from(`${colour.slice(1)}ff`, "hex");
    for (let pixel = 0; pixel < size * size; pixel += 1) {
      const [x, y] = [pixel % size, Math.floor(pixel / size)].map((place) => (place + 0.5) / scale - MARGIN);
      const share = Math.max(0, Math.min(1, cover(x, y)));
      for (const [at, value] of channels.entries())
        picture.data[4 * pixel + at] += share * (value - picture.data[4 * pixel + at]);
    }
  };
  paint(GROUND, () => 1);
  for (const { attributes } of parse(svg).querySelectorAll("rect")) {
    const [left, top, width, height, radius] = ["x", "y", "width", "height", "rx"].map((name) => +attributes[name]);
    /** @type {(place: number, start: number, length: number) => number} */
    const beyond = (place, start, length) => Math.max(0, start + radius - place, place - (start + length - radius));
    /** @type {(grown: number) => (x: number, y: number) => number} */
    const shape = (grown) => (x, y) =>
      0.5 + scale * (radius + grown - Math.hypot(beyond(x, left, width), beyond(y, top, height)));
    paint(outline, shape(0.4));
    paint(attributes.fill, shape(-0.4));
  }
  return PNG.sync.write(picture);
}

/** @param {string} folder with every other file of the site in it */
export async function writeApp(folder) {
  const icons = ICON_SIZES.map((size) => {
    const src = `icon-${size}.png`;
    writeFileSync(join(folder, src), icon(readFileSync(join(folder, "icon.svg"), "utf8"), size));
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
  });
  const look = { display: "standalone", background_color: GROUND, theme_color: GROUND, icons };
  const manifest = { name: "Tower of Hanoi", short_name: "Hanoi", start_url: "./", ...look };
  writeFileSync(join(folder, "manifest.webmanifest"), JSON.stringify(manifest));

  const parts = readdirSync(join(folder, "parts")).map((file) => `parts/${file}`);
  const files = [...readdirSync(folder).filter((file) => /\.(html|js|css|svg|png|webmanifest)$/.test(file)), ...parts];
  const hash = files.reduce((hash, file) => hash.update(readFileSync(join(folder, file))), createHash("sha256"));
  const release = `export const FILES = ${JSON.stringify(files)}, RELEASE = "${hash.digest("hex").slice(0, 12)}"`;
  const plugins = [generatedModules({ modules: { "#release": release }, wasm: () => "" })];
  writeFileSync(
    join(folder, "service-worker.js"),
    await compileToText("www/pages/service-worker.js", { format: "iife", plugins }),
  );
}
