import type { ConcordanceLine } from '../tagging/concordance'
import type { Paging, Row } from './data'
import type { Item } from './results'

export const ITEM_SELECTIONS = ['disputed', 'some-wrong', 'all-wrong', 'all'] as const
export type ItemSelection = (typeof ITEM_SELECTIONS)[number]

/** A test item with the answer of each of several runs. */
export interface ComparedItem extends Pick<Item, 'fold' | 'position' | 'file' | 'line' | 'gold'> {
  readonly cells: Row
  readonly context?: ConcordanceLine
  readonly answers: readonly Pick<Item, 'predicted' | 'distribution'>[]
}

export interface ComparedPage {
  readonly counts: Readonly<Record<ItemSelection, number>>
  /** The names of the items' cells: every column but the class. */
  readonly columns: readonly string[]
  readonly items: readonly ComparedItem[]
}

export interface ItemsApi {
  /** The runs must be of one study and dataset. */
  compare(input: { runIds: readonly number[]; selection: ItemSelection } & Paging): ComparedPage
}
