import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './scripts/lint/import-rules.mjs';
import { SOURCE_FILES } from './scripts/lint/layers.mjs';

/** The build minifies, so that the source need not. */
const plainControlFlow = {
  files: [...SOURCE_FILES, 'scripts/**', '*.mjs'],
  rules: {
    'no-cond-assign': ['error', 'always'],
    'no-multi-assign': 'error',
    'no-nested-ternary': 'error',
    'no-return-assign': ['error', 'always'],
    'no-sequences': ['error', { allowInParentheses: false }],
    'one-var': ['error', 'never'],
  },
};

const library = {
  files: SOURCE_FILES,
  plugins: { imports: importRules },
  rules: {
    'imports/direction': 'error',
    'imports/no-circle': 'error',
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
  },
};

const withoutLit = {
  files: SOURCE_FILES,
  ignores: ['components/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: '^@?lit', message: 'Only components/ knows Lit.' }] },
    ],
  },
};

const withoutPage = {
  files: ['chain/**', 'renderer/plan/**', 'renderer/gl/**', 'bake/**'],
  rules: {
    'no-restricted-globals': [
      'error',
      {
        globals: ['document', 'window'].map((name) => ({
          name,
          message: 'This folder runs where there is no page: hand in what it needs.',
        })),
        checkGlobalObject: true,
      },
    ],
  },
};

export default ts.config(
  { ignores: ['dist/', 'coverage/', 'storybook-static/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['components/**', 'stories/**'],
    extends: [lit['flat/recommended'], wc['flat/recommended']],
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  plainControlFlow,
  library,
  withoutLit,
  withoutPage,
);
