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
    // Both use the browser's names. tsc finds an undefined one in web/, and running does in the tests.
    { files: ["web/*", "tests/browser/*"].map((start) => `${start}.*js`), rules: { "no-undef": "off" } },
];
