import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["program/imports.js"],
    languageOptions: { globals: { addToLibrary: false, UTF8ToString: false, stringToNewUTF8: false, HEAPU8: false, HEAPU32: false, Module: false } },
  },
];
