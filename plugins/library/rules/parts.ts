import { MISSING, type Labelled, type RuleParts } from '../../../src/sdk'

/** What an editor offers for rules about this training data. Values come in alphabetical order. */
export function rulePartsOf({ features, classes }: Labelled): RuleParts {
  return {
    subjects: features.map(({ name, type, values }) =>
      type === 'numeric'
        ? { name, type }
        : { name, type, values: values.filter((value) => value !== MISSING).sort() },
    ),
    outcomes: classes.values,
  }
}
