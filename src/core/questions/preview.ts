import type { PipelinePreview } from '../recipes/preview'
import type { OfferedQuestion } from './question'

export interface ImportPreview extends PipelinePreview {
  /** None once a step has settled what is predicted. */
  readonly questions: readonly OfferedQuestion[]
}
