import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

export default defineConfig(
  { ignores: ['out', 'release', '.cache'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'vue/no-v-html': 'error' },
  },
  {
    // A kernel's exported variables are set from outside.
    files: ['**/*.as.ts'],
    rules: { 'no-unassigned-vars': 'off', 'prefer-const': 'off' },
  },
  {
    files: ['src/renderer/**'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['{src,plugins,examples/plugins}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-imports': [
        'error',
        { name: 'node:fs', importNames: ['renameSync'], message: 'Use rename, which retries.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Results must follow from the seed.' },
      ],
    },
  },
)
