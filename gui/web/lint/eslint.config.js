import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  js.configs.recommended,
  { rules: { eqeqeq: "error", "max-lines-per-function": ["error", 100] } },
  {
    files: ["gui/web/{src,workers}/**/*.{ts,tsx}", "bindings/js/src/*.ts"],
    extends: [typescript.configs.strictTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: process.cwd() } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // A socket's request rejects only with a Refusal, and its handlers say so.
      "@typescript-eslint/use-unknown-in-catch-callback-variable": "off",
      // Users' text stays text.
      "no-restricted-syntax": [
        "error",
        ":matches(Identifier, JSXIdentifier)[name=/innerHTML|outerHTML|insertAdjacentHTML/i]",
      ],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Tests also hold functions that run in the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.browser } },
);
