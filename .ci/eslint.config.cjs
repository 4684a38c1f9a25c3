const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  // It is tsc that knows which names are defined.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  // The replay's scripts share one scope, and a service worker is no module.
  { files: ["**/render/**/*.js", "**/offline.js"], languageOptions: { sourceType: "script" } },
];
