import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// Without types, an array's map or filter cannot be told from an iterator's.
const ARRAY_METHODS = ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2020"],
  {
    // The browserslist's browsers have ES2020, but for the three features named below. compat checks the web APIs.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    settings: { "es-x": { aggressive: true }, lintAllEsApis: true },
    rules: {
      ...Object.fromEntries(ARRAY_METHODS.map((name) => [`es-x/no-iterator-prototype-${name}`, "off"])),
      "es-x/no-bigint": "error",
      "es-x/no-export-ns-from": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      eqeqeq: "error",
      "prefer-const": "error",
    },
  },
  // This script tells an old browser that it is too old, so every browser must be able to run it.
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
