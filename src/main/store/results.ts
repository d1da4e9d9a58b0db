import type { ItemFilter, ItemPage, Paging } from '../../core/bridge'
import { pageOfItems } from '../../core/reports/items'
import { testedFolds } from './jobs'
import type { Db } from './sql'
import { datasetOfRun } from './study-datasets'

export function items(db: Db, filter: ItemFilter & Paging): ItemPage {
  return pageOfItems(datasetOfRun(db, filter.runId), testedFolds(db, filter.runId), filter)
}
