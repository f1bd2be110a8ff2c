import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  {
    files: ["js/imports.js", "js/resource_pack.js"],
    languageOptions: { globals: { addToLibrary: false, UTF8ToString: false, HEAPF64: false, HEAPU8: false, Module: false } },
  },
];
