import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build/', 'eslint.config.js'] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      parserOptions: {
        project: ['frontends/web/tsconfig.json', 'tests/web/tsconfig.json'],
        parser: typescript.parser,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      // The type checker knows what is defined.
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
);
