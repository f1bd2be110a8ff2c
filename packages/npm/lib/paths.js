// The C++ knows only POSIX's paths. On Windows it sees C:\docs as /C:/docs.

import { existsSync, readdirSync } from "node:fs";

const onWindows = process.platform === "win32";

/** @param {string} path */
export const forProgram = (path) => onWindows ? path.replaceAll("\\", "/").replace(/^(?=[a-z]:\/)/i, "/") : path;

/** @param {string} path */
export const forSystem = (path) => onWindows ? path.replace(/^\/([a-z]:)(\/|$)/i, "$1/") : path;

/**
 * Command Prompt leaves a wildcard to the program.
 * @param {string} word
 */
export function expanded(word) {
  const [, folder, name] = /^(.*[/\\]|)(.*)$/s.exec(word) ?? [];
  if (!onWindows || !/^[^=]*[*?][^=]*$/.test(name) || !existsSync(folder || ".")) return [word];
  const pattern = new RegExp(`^${name.replace(/[$()+.[\]^{|}]/g, "\\$&").replaceAll("?", ".").replaceAll("*", ".*")}$`, "i");
  const found = readdirSync(folder || ".").filter((file) => pattern.test(file)).map((file) => folder + file);
  return found.length > 0 ? found : [word];
}

/**
 * A command's words, with those that may be paths as the C++ wants them. TeX in --set keeps its backslashes.
 * @param {string[]} words
 */
export function withProgramPaths(words) {
  if (words[0] === "convert") return words;
  return words.map((word, index) => word.startsWith("--set=") || words[index - 1] === "--set" ? word
    : word.replace(/^(--\w+=)?(.*)$/s, (_, flag = "", value) => flag + forProgram(value)));
}
