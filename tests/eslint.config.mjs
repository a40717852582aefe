// Run from the project's root, so that it covers the extension as well as the tests.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build/', 'dist/', 'target/', '**/node_modules/'] },
  { ...js.configs.recommended, files: ['**/*.{js,mjs,jsx}'] },
  { files: ['**/*.{js,mjs,jsx}'], languageOptions: { globals: { ...globals.browser, chrome: 'readonly' } }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.jsx'],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    // ESLint alone does not see that JSX uses a component.
    rules: { 'no-unused-vars': ['error', { varsIgnorePattern: '^[A-Z]', argsIgnorePattern: '^[A-Z]' }] },
  },
];
