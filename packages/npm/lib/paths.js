// The C++ knows only POSIX's paths. On Windows it sees C:\docs as /C:/docs.

const onWindows = process.platform === "win32";

/** @param {string} path */
export const forProgram = (path) => onWindows ? path.replaceAll("\\", "/").replace(/^(?=[a-z]:\/)/i, "/") : path;

/** @param {string} path */
export const forSystem = (path) => onWindows ? path.replace(/^\/([a-z]:)(\/|$)/i, "$1/") : path;

/**
 * A command's words, with those that may be paths as the C++ wants them. TeX in --set keeps its backslashes.
 * @param {string[]} words
 */
export function withProgramPaths(words) {
  if (words[0] === "convert") return words;
  return words.map((word, index) => word.startsWith("--set=") || words[index - 1] === "--set" ? word
    : word.replace(/^(--\w+=)?(.*)$/s, (_, flag = "", value) => flag + forProgram(value)));
}
