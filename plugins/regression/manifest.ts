import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'

export const regressionSettings = {
  formula: {
    type: 'formula',
    label: 'Model',
    help: 'The predictors, their interactions, and the groups, such as speakers and items, that have adjustments of their own.',
  },
  coding: {
    type: 'choice',
    label: 'Coding',
    help: 'What each value of a category is compared with.',
    default: 'treatment',
    options: [
      { value: 'treatment', label: 'Its reference value (treatment coding)' },
      { value: 'sum', label: 'The mean of all its values (sum coding)' },
    ],
  },
  missingGroups: {
    type: 'choice',
    label: 'Rows without a group',
    help: 'What becomes of a row that has no speaker, say, where speakers are groups.',
    default: 'leave-out',
    options: [
      { value: 'leave-out', label: 'Left out, as in R' },
      { value: 'keep', label: 'Kept, without that adjustment' },
    ],
    rare: true,
  },
} as const satisfies SettingDeclarations

export const manifest: Manifest = {
  id: 'regression',
  name: 'Regression',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Bates, D., Mächler, M., Bolker, B. and Walker, S. (2015). Fitting linear mixed-effects models using lme4. Journal of Statistical Software, 67(1), 1–48.',
  learners: [
    {
      id: 'regression',
      name: 'Mixed-effects regression',
      kind: 'classifier',
      outcomes: ['class', 'number'],
      summary:
        'The logistic model that papers report for two classes, with p-values and random effects for speakers and items.',
      whenToChoose:
        'To report which way each factor pulls, with p-values, allowing for speakers and items.',
      ranks: { factors: 2, measurements: 1 },
      byOutcome: {
        number: {
          summary:
            'The linear model that papers report, with p-values and random effects for speakers and items.',
        },
      },
      sizeUnit: 'parameters',
      capabilities: {
        numericFeatures: true,
        missingValues: true,
        instanceWeights: false,
        twoClasses: true,
      },
      settings: regressionSettings,
      costs: {
        training: { seconds: 0.3, rows: 1.2, features: 1.5 },
        predicting: { seconds: 0.02, features: 1 },
      },
    },
  ],
}
