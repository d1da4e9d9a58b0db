import { MISSING, type Column, type RuleParts } from '../../../src/sdk'

interface Vocabulary {
  readonly features: readonly Pick<Column, 'name' | 'type' | 'values'>[]
  readonly classes: Pick<Column, 'values'>
}

/** What an editor offers for rules about this training data. Values come in alphabetical order. */
export function rulePartsOf({ features, classes }: Vocabulary): RuleParts {
  return {
    subjects: features.map(({ name, type, values }) =>
      type === 'numeric'
        ? { name, type }
        : { name, type, values: values.filter((value) => value !== MISSING).sort() },
    ),
    outcomes: classes.values,
  }
}
