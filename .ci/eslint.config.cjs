const { configs } = require("@eslint/js");

module.exports = [
  configs.recommended,
  {
    // The page's scripts share one scope, so it is tsc that knows which names are defined.
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
];
