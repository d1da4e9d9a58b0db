import type { CaseBase } from './case-base'
import type { Vocabulary } from './vocabulary'

export interface Model {
  readonly vocabulary: Vocabulary
  readonly known: CaseBase
  readonly unknown: CaseBase
}
