import { homeWithPlugin } from './plugins'

/** A `KINDRED_HOME` with a third party's learner that is quick, but declares 40 seconds for each row. */
export function homeWithSlowLearner() {
  const learner = {
    id: 'slow',
    name: 'Slow',
    kind: 'classifier',
    summary: 'For a test.',
    sizeUnit: 'items',
    capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
    settings: {},
    costs: { training: { seconds: 400_000, rows: 1 }, predicting: { seconds: 0 } },
  }
  const source = `{
    train: () => 0,
    summarise: () => ({ size: 1 }),
    predict: (label, { rows }) => Array(rows).fill({ label, distribution: [[label, 1]] }),
  }`
  return homeWithPlugin('slow', source, { learners: [learner] })
}
