import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

// Imports point down this list, so there are no circles between folders.
const LAYERS = [
  'cli',
  'demo',
  'app',
  'backup',
  'doctor',
  'api',
  'agent-files',
  'event-webhooks',
  'external-agents',
  'privacy',
  'reports',
  'lessons',
  'scenarios',
  'reminders',
  'shop',
  'outreach',
  'team',
  'engine',
  'versions',
  'reviews',
  'guardrails',
  'triggers',
  'actions',
  'channels',
  'files',
  'knowledge',
  'catalog',
  'usage',
  'conversations',
  'agents',
  'hours',
  'hidden-data',
  'detectors',
  'integrations',
  'workspaces',
  'brazil',
  'platform',
];

const layerRules = LAYERS.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**/*.ts`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${LAYERS.slice(0, index + 1).join('|')})/`,
            message: `${layer}/ may import only the folders below it in eslint.config.js.`,
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist/', '**/generated/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'migrations/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      'no-console': 'error',
    },
  },
  {
    files: ['src/console/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(\\.\\./)+(platform|workspaces|conversations|engine|src)/',
              message: 'The console uses only the public API.',
            },
          ],
        },
      ],
    },
  },
  layerRules,
);
