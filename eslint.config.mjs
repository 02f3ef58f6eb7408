import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders that each source folder may import. */
const MAY_IMPORT = {
  chain: [],
  sources: [],
  shaders: ['chain'],
  dialects: ['chain'],
  renderer: ['chain'],
  components: ['chain', 'dialects', 'renderer', 'sources'],
  entries: ['chain', 'components', 'dialects', 'renderer', 'shaders', 'sources'],
};

const layers = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  files: [`${folder}/**/*.ts`],
  rules: {
    '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    '@typescript-eslint/no-restricted-imports': [
      'error',
      {
        patterns: [
          ...Object.keys(MAY_IMPORT)
            .filter((other) => other !== folder && !allowed.includes(other))
            .map((other) => ({
              regex: `^(\\.\\./)+${other}/`,
              allowTypeImports: ['renderer sources', 'sources chain'].includes(
                `${folder} ${other}`,
              ),
              message: `${folder}/ may not import ${other}/: see docs/architecture.md.`,
            })),
          ...(folder === 'components'
            ? []
            : [{ regex: '^@?lit', message: 'Only components/ knows Lit.' }]),
        ],
      },
    ],
  },
}));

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
  layers,
);
