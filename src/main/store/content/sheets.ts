// A stored sheet never changes, so results stay true whatever happens to its source or dataset.
import { isDeepStrictEqual } from 'node:util'
import type { DatasetOverview } from '../../../core/api'
import type { Dataset, SwitchedOff } from '../../../core/data/dataset'
import type { Provenance } from '../../../core/data/provenance'
import type { Roles, Sheet } from '../../../core/data/sheet'
import { summariseSheet } from '../../../core/formats/read/preview'
import { memoised } from '../../../core/memoised'
import { outcomeOf } from '../../../core/outcomes'
import { hasWholeForms } from '../../../core/outcomes/form/spelling'
import { Recent } from '../../../core/recent'
import { predictedName } from '../../../core/recipes/instances'
import { keptTogether } from '../../../core/splits/groups'
import type { Column } from '../../../sdk'
import { fromStretches, inStretches, narrowed, widened } from '../file/integers'
import { all, floatsOf, insert, integersOf, one, type Db } from '../file/sql'

interface SheetRow {
  description: string
  sentence_starts: Buffer | null
  lines: Buffer
  line_count: number | null
}

interface ColumnRow {
  dictionary: string
  numbers: Buffer
  codes: Buffer
  code_bytes: number | null
}

/** A sheet in the parts that are stored: JSON, and arrays. */
interface SheetParts extends Pick<Sheet, 'lines' | 'sentenceStarts'> {
  readonly description: string
  readonly columns: readonly (Pick<Column, 'codes' | 'numbers'> & { dictionary: string })[]
}

type NewSheet = Sheet & Pick<Dataset, 'provenance'>

const MOST_KEPT_BYTES = 128e6
/** A screen asks about one sheet many times over, and a study about its dataset's and its own. */
const kept = memoised<Db, Recent<number, Sheet>>(() => new Recent(MOST_KEPT_BYTES))

/** If the sheet with the id `likely` holds just the same, it gives that id and stores nothing. */
export function insertSheet(db: Db, given: NewSheet, likely?: number): number {
  const parts = partsOf(given)
  const sheet = sheetOf(parts)
  if (likely !== undefined && isDeepStrictEqual(loadSheet(db, likely), sheet)) return likely

  const lines = inStretches(parts.lines)
  const id = insert(db, 'sheets', {
    summary: summariseSheet(given),
    description: parts.description,
    sentence_starts: parts.sentenceStarts,
    lines: lines.blob,
    line_count: lines.count,
  })
  parts.columns.forEach((column, position) => {
    const codes = narrowed(column.codes)
    const row = { ...column, codes, code_bytes: codes.BYTES_PER_ELEMENT }
    insert(db, 'sheet_columns', { sheet_id: id, position, ...row })
  })
  kept(db).set(id, sheet)
  return id
}

export function loadSheet(db: Db, id: number): Sheet {
  const known = kept(db).get(id)
  if (known) return known

  const row = one<SheetRow>(db, 'SELECT * FROM sheets WHERE id = ?', id)
  const sql = 'SELECT * FROM sheet_columns WHERE sheet_id = ? ORDER BY position'
  const sheet = sheetOf({
    description: row.description,
    lines: fromStretches(row.lines, row.line_count),
    sentenceStarts: row.sentence_starts ? integersOf(row.sentence_starts) : undefined,
    columns: all<ColumnRow>(db, sql, id).map(({ dictionary, numbers, codes, code_bytes }) => ({
      dictionary,
      numbers: floatsOf(numbers),
      codes: widened(codes, code_bytes),
    })),
  })
  kept(db).set(id, sheet)
  return sheet
}

/** For when a change has been undone, after which an id may stand for another sheet. */
export function forgetSheets(db: Db): void {
  kept(db).clear()
}

function partsOf({ columns, lines, sentenceStarts, provenance, ...rest }: NewSheet): SheetParts {
  return {
    description: JSON.stringify({ ...rest, origin: provenance }),
    lines,
    sentenceStarts,
    columns: columns.map(({ codes, numbers, ...dictionary }) => ({
      dictionary: JSON.stringify(dictionary),
      numbers,
      codes,
    })),
  }
}

function sheetOf({ description, lines, sentenceStarts, columns }: SheetParts): Sheet {
  const { origin, ...rest } = JSON.parse(description)
  return {
    ...rest,
    ...(origin && { provenance: origin }),
    lines,
    columns: columns.map(({ dictionary, ...arrays }) => ({ ...JSON.parse(dictionary), ...arrays })),
    ...(sentenceStarts && { sentenceStarts }),
  }
}

type Traits = Pick<
  DatasetOverview,
  | 'predicts'
  | 'leftOut'
  | 'isCorpus'
  | 'documents'
  | 'together'
  | 'learnsSteps'
  | 'hasWholeForms'
  | 'outcomes'
>

/** What decides how a sheet can be split and learned from, without loading its rows. */
export function sheetTraits(db: Db, id: number, roles: Roles): Traits {
  const row = one<{
    provenance: string | null
    left_out: string | null
    documents: number
    corpus: number
  }>(
    db,
    `SELECT description -> 'origin' AS provenance, description -> 'leftOut' AS left_out,
       sentence_starts IS NOT NULL AS corpus,
       (SELECT count(DISTINCT json_remove(value, '$.start'))
        FROM json_each(description, '$.documents')) AS documents
     FROM sheets WHERE id = ?`,
    id,
  )
  const provenance: Provenance | undefined =
    row.provenance === null ? undefined : JSON.parse(row.provenance)
  const leftOut: SwitchedOff[] = JSON.parse(row.left_out ?? '[]')
  const isCorpus = row.corpus === 1
  return {
    predicts: predictedName({ roles, provenance }),
    leftOut: leftOut.map(({ column }) => column),
    isCorpus,
    documents: row.documents,
    together: keptTogether({ provenance, sentenceStarts: isCorpus ? new Int32Array() : undefined }),
    outcomes: outcomeOf({ provenance }).learnedAs,
    hasWholeForms: hasWholeForms({ provenance }),
    learnsSteps: Boolean(provenance?.learned.length),
  }
}
