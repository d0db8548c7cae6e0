export default [
    { ignores: ["build/"] },
    {
        languageOptions: { globals: { WebAssembly: "readonly" } },
        rules: {
            eqeqeq: "error",
            "no-undef": "error",
            "no-unreachable": "error",
            "no-unused-vars": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    // tsc knows the browser's names, and finds those that are undefined.
    { files: ["web/*.mjs"], rules: { "no-undef": "off" } },
];
