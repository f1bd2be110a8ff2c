// From an object of options in camelCase to a command's words.

import { SkewlabError } from "./error.js";

const scene = ["set", "time", "slide", "click", "strict"];
const known = {
  render: [...scene, "format", "base", "theme", "size", "scale", "crop", "margin", "transparent", "player", "playground", "embed", "noScene"],
  inspect: [...scene, "base"],
  convert: ["from", "to", "size"],
};

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {string[]}
 */
function wordsFor(name, value) {
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  if (value === undefined || value === null || value === false) return [];
  if (value === true) return [flag];
  if (Array.isArray(value)) return name === "size" ? [`${flag}=${value.join("x")}`] : value.flatMap((one) => wordsFor(name, one));
  if (typeof value !== "object") return [`${flag}=${value}`];
  return Object.entries(value).map(([key, one]) => `${flag}=${key}=${typeof one === "object" ? JSON.stringify(one) : one}`);
}

/**
 * Without `format` and `base`, which are no flags.
 * @param {keyof known} command
 * @param {object} options
 */
export function flagsFor(command, options) {
  return Object.entries(options).flatMap(([name, value]) => {
    if (!known[command].includes(name)) throw new SkewlabError(`${command} has no option "${name}". It has ${known[command].join(", ")}.`);
    return name === "format" || name === "base" ? [] : wordsFor(name, value);
  });
}
