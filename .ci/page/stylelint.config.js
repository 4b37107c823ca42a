// The page works without these. They only add polish where a browser has them.
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.color-scheme",
  "properties.overscroll-behavior",
  "properties.scroll-padding",
  "properties.text-size-adjust",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.backdrop",
  "selectors.focus-visible",
];

export default {
  extends: ["stylelint-config-recommended"],
  // The first plugin knows more features, but only the second sees `gap` in a flexbox. The first needs tslib.
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: ["css-focus-visible", "css-overscroll-behavior"], ignorePartialSupport: true },
    ],
  },
};
