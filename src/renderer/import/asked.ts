import type { Choices } from '../../core/questions/set-up'

/** What a question adds to an import. */
export interface Asked {
  /** They take the place of the form's own. */
  readonly choices: Choices
  /** Called once the dataset exists, and before the next screen shows. */
  onImported(datasetId: number): Promise<void>
}
