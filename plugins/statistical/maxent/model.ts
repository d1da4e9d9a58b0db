import type { WordTags } from '../../library/tagging/word-tags'
import type { ClueSet } from './clues'
import type { Weights } from './weights'

export interface Model {
  readonly tagNames: readonly string[]
  readonly attributeNames: readonly string[]
  readonly symbols: string[]
  readonly wordTags: WordTags
  readonly clueSets: readonly ClueSet[]
  readonly weights: Weights
  readonly commonWords: number
  readonly beam: number
}
