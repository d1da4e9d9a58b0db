import * as z from 'zod'
import type { View } from '../../sdk'
import { WORD_KINDS } from '../outcomes/familiarity'
import type { Dashboard } from '../reports/dashboard/drawing'
import type { DashboardSpec, PanelSpec } from '../reports/panels/spec'
import { TEST_IDS, type Testing } from '../studies/tests'
import { ITEM_SELECTIONS, type ComparedPage } from '../tables/item-comparison'
import { ITEM_STATUSES, type ItemFilter, type ItemPage } from '../tables/items'
import { EXPORTS } from '../tables/study-csv'
import { TIMBL_TABLES } from '../timbl/tables'
import { call, id, paging, position, type Shape } from './call'
import { study } from './studies'

const panel = z.strictObject({
  id,
  kind: z.string(),
  title: z.string().optional(),
  halfWidth: z.boolean().optional(),
  options: z.record(z.string(), z.union([z.string(), z.array(z.string())])).optional(),
} satisfies Shape<PanelSpec>)
const testing = z.strictObject({
  test: z.enum(TEST_IDS).optional(),
  against: z.string().optional(),
} satisfies Shape<Testing>)
const spec = z.strictObject({
  panels: z.array(panel).optional(),
  testing: testing.optional(),
} satisfies Shape<DashboardSpec>)

const itemFilter = z.object({
  runId: id,
  status: z.enum(ITEM_STATUSES),
  byWord: z.boolean().optional(),
  slip: z.tuple([z.string(), z.string()]).readonly().optional(),
  words: z.enum(WORD_KINDS).optional(),
  isNew: z.boolean().optional(),
  where: z
    .object({ column: z.string(), value: z.string(), isTag: z.boolean().optional() })
    .optional(),
  fold: id.optional(),
  position: position.optional(),
  gold: z.string().optional(),
  predicted: z.string().optional(),
} satisfies Shape<ItemFilter>)

const job = z.object({ runId: id, fold: id })

export const results = {
  dashboard: call(study).gives<Dashboard>(),
  saveDashboard: call(study.extend({ spec })),
  items: call(itemFilter.extend(paging)).gives<ItemPage>(),
  explain: call(job.extend({ position })).gives<readonly View[]>(),
  viewModel: call(job).gives<readonly View[]>(),
  /** Asks where to save the table, and writes it. */
  export: call(study.extend({ what: z.enum(EXPORTS) })),
  exportTimblTable: call(study.extend({ table: z.enum(Object.values(TIMBL_TABLES)) })),
}

export const items = {
  /** The runs must be of one study and dataset. */
  compare: call(
    z.object({ ...paging, runIds: z.array(id).min(1), selection: z.enum(ITEM_SELECTIONS) }),
  ).gives<ComparedPage>(),
}
