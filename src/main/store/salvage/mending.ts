// Makes a whole project of the sound rows, and says in the user's words what it lacks.
import { counted, numbered } from '../../../core/wording'
import { USED_SOURCES } from '../content/deleting'
import { LOST_SOURCE } from '../content/sources'
import { REMAINS } from '../content/text-remains'
import { all, columnsOf, execute, insert, type Db } from '../file/sql'
import type { Gap } from './sound-rows'

type Gaps = ReadonlyMap<string, Gap>

/** What one row of each of these tables is to the user. */
const NOUNS = Object.entries({
  datasets: 'dataset',
  test_files: 'test file',
  studies: 'study',
  models: 'model',
  texts: 'text',
  wug_tests: 'wug test',
  drafts: 'unfinished form',
})
/** The same, for tables whose known losses are named in another way. */
const OTHER_NOUNS = Object.entries({ runs: 'learner of a study', corrections: 'tag that you set' })

const NO_NAME = 'a file whose name is lost'
const IS_TEST_FILE_STUDY = `study_id IN (SELECT id FROM studies WHERE split ->> 'kind' = 'test-file')`

/** Foreign keys must be off. Gives a sentence for each loss. */
export function mend(db: Db, gaps: Gaps): string[] {
  db.exec('DELETE FROM sheets WHERE id NOT IN (SELECT sheet_id FROM sheet_columns)')
  const losses = [
    ...unreadable(gaps),
    ...mendDatasets(db),
    ...mendStudies(db, gaps),
    ...mendFolds(db, gaps),
    ...lose(db, 'models', lacks('id', 'model_chunks', 'model_id'), 'The model “…”'),
    ...lose(db, 'texts', lacks('sheet_id', 'sheets'), 'The text “…”, with the tags that you set'),
    ...lostTags(db, gaps),
    ...mendDrafts(db, gaps),
  ]
  db.exec(`UPDATE models SET dataset_id = NULL WHERE ${lacks('sheet_id', 'sheets')}`)
  removeDangling(db, (parent) => parent !== 'sources')
  losses.push(...mendSources(db))
  removeDangling(db, () => true)
  return losses
}

function unreadable(gaps: Gaps): string[] {
  const known = NOUNS.flatMap(([table, noun]) => {
    const count = gaps.get(table)?.parts.length
    const plural = `${noun.replace(/y$/, 'ie')}s`
    return count ? `${counted(count, noun, plural)}, of which not even the name can be read` : []
  })
  const unknown = [...NOUNS, ...OTHER_NOUNS].filter(([table]) => gaps.get(table)?.mayBeMore)
  return [...known, ...unknown.map(([, noun]) => `Any ${noun} that is missing here`)]
}

function mendDatasets(db: Db): string[] {
  const losses = lose(db, 'datasets', lacks('sheet_id', 'sheets'), 'The dataset “…”')
  const testFiles = all<{ name: string | null }>(
    db,
    `DELETE FROM test_files WHERE ${lacks('sheet_id', 'sheets')} OR ${lacks('dataset_id', 'datasets')}
     RETURNING (SELECT name FROM sources WHERE id = source_id) AS name`,
  )
  // A stand-in has its study's sources. All else that points to the dataset may point to it.
  db.exec(`DELETE FROM dataset_sources WHERE ${lacks('dataset_id', 'datasets')}`)
  standInForDatasets(db)
  return [...losses, ...testFiles.map(({ name }) => `The test file “${name ?? NO_NAME}”`)]
}

/** A study has its own copy of its dataset's rows, unless they are joined to a test file's. */
function standInForDatasets(db: Db): void {
  const copies = all<Record<string, number | string>>(
    db,
    `SELECT max(own.id) AS id, dataset_id, sheet_id, roles, recipe, studies.name
     FROM study_datasets AS own JOIN studies ON studies.id = study_id
     WHERE ${lacks('dataset_id', 'datasets')} AND sheet_id IN (SELECT id FROM sheets)
       AND NOT ${IS_TEST_FILE_STUDY} GROUP BY dataset_id`,
  )
  for (const { id, dataset_id, sheet_id, roles, recipe, name } of copies) {
    const steps = recipe ? JSON.parse(String(recipe)).steps : []
    insert(db, 'datasets', {
      ...{ id: dataset_id, name: `The data of ${name} (${dataset_id})`, sheet_id, roles },
      recipe: recipe ?? undefined,
      choices: { steps, roles: JSON.parse(String(roles)) },
    })
    execute(
      db,
      `INSERT INTO dataset_sources
       SELECT ?, row_number() OVER (ORDER BY reference NULLS FIRST) - 1, reference, source_id
       FROM study_sources WHERE study_dataset_id = ? AND NOT is_test`,
      dataset_id,
      id,
    )
  }
}

function mendStudies(db: Db, gaps: Gaps): string[] {
  const isBroken = `${lacks('id', 'study_datasets', 'study_id')} OR id IN (
    SELECT study_id FROM study_datasets WHERE ${lacks('sheet_id', 'sheets')}
      OR ${lacks('dataset_id', 'datasets')} OR ${lacks('id', 'folds', 'study_dataset_id')})`
  const variations = all<{ study_id: number }>(
    db,
    `DELETE FROM runs WHERE ${lacks("variation ->> 'of'", 'runs')} RETURNING study_id`,
  )
  const losses = lose(
    db,
    'studies',
    `${isBroken} OR ${lacks('id', 'runs', 'study_id')}`,
    'The study “…”',
  )
  const studyIds = [
    ...keysIn(gaps, 'runs').map(([studyId]) => studyId),
    ...variations.map(({ study_id }) => study_id),
  ]
  for (const { id, name } of all<{ id: number; name: string }>(db, 'SELECT * FROM studies')) {
    const count = studyIds.filter((studyId) => studyId === id).length
    if (count === 0) continue
    losses.push(`${counted(count, 'run')} of the study “${name}”. Add its learner again`)
    execute(
      db,
      `UPDATE study_datasets SET warnings = json_insert(warnings, '$[#]', ?) WHERE study_id = ?`,
      `This study lost ${counted(count, 'run')} when the project was damaged.`,
      id,
    )
  }
  return losses
}

/** A run that has lost a fold is interrupted, and so can be resumed. */
function mendFolds(db: Db, gaps: Gaps): string[] {
  const isHalf = (other: string): string =>
    `(run_id, fold) NOT IN (SELECT run_id, fold FROM ${other}) RETURNING run_id, fold`
  const halves = all<{ run_id: number; fold: number }>(
    db,
    `DELETE FROM results WHERE ${isHalf('prediction_chunks')}`,
  ).concat(all(db, `DELETE FROM prediction_chunks WHERE ${isHalf('results')}`))
  const lost = [...keysIn(gaps, 'results'), ...halves.map(({ run_id, fold }) => [run_id, fold])]

  const unfinished = all<{ id: number; label: string; name: string; state: string; fold: number }>(
    db,
    `SELECT runs.id, label, name, state, number AS fold
     FROM runs JOIN studies ON studies.id = study_id JOIN folds USING (study_dataset_id)
     WHERE (runs.id, number) NOT IN (SELECT run_id, fold FROM results) ORDER BY 1, fold`,
  )
  const keys = new Set(lost.map(String))
  const folds = unfinished.filter(
    ({ id, state, fold }) => state === 'finished' || keys.has(`${id},${fold}`),
  )
  db.exec(
    `UPDATE runs SET state = 'running' WHERE state = 'failed' AND ${lacks('id', 'failures', 'run_id')}`,
  )
  return [...new Set(folds.map(({ id }) => id))].map((id) => {
    const own = folds.filter((fold) => fold.id === id)
    const [{ label, name }] = own
    execute(db, "UPDATE runs SET state = 'running' WHERE id = ? AND state = 'finished'", id)
    const which = numbered(
      'Fold',
      own.map(({ fold }) => fold),
    )
    return `${which} of ${label} in the study “${name}”. Resume the study to get that back`
  })
}

function lostTags(db: Db, gaps: Gaps): string[] {
  const lost = keysIn(gaps, 'corrections')
  return all<{ id: number; name: string }>(db, 'SELECT id, name FROM texts').flatMap((text) => {
    const tokens = lost.filter(([id]) => id === text.id).map(([, token]) => Number(token) + 1)
    if (tokens.length === 0) return []
    return `What you set for ${numbered('token', [...new Set(tokens)])} of the text “${text.name}”`
  })
}

/** A draft is of no use without its subject and its files. */
function mendDrafts(db: Db, gaps: Gaps): string[] {
  const forms = JSON.stringify(keysIn(gaps, 'draft_sources').flat())
  const { changes } = db
    .prepare(
      `DELETE FROM drafts WHERE form IN (SELECT value FROM json_each(?))
         OR ${lacks('dataset_id', 'datasets')} OR ${lacks('study_id', 'studies')}
         OR ${lacks('model_id', 'models')}
         OR ? AND content LIKE '%"ticket"%' AND ${lacks('form', 'draft_sources', 'form')}
         OR form IN (SELECT form FROM draft_sources WHERE ${lacks('source_id', 'sources')}
           OR ${lacks('source_id', 'source_chunks', 'source_id')})`,
    )
    .run(forms, Number(gaps.get('draft_sources')?.mayBeMore ?? false))
  return changes > 0 ? [counted(changes, 'unfinished form')] : []
}

/** Rows and results do not depend on the file that they came from, so they stay without it. */
function mendSources(db: Db): string[] {
  const standIn = (id?: number): number =>
    insert(db, 'sources', { id, name: NO_NAME, chosen: {}, reading: {}, warnings: [] })
  const ids = (sql: string): number[] => db.prepare<[], number>(sql).pluck().all()

  db.exec(`DELETE FROM source_chunks WHERE ${lacks('source_id', 'sources')}`)
  for (const id of ids(`${USED_SOURCES} EXCEPT SELECT id FROM sources`)) standIn(id)
  for (const id of ids('SELECT id FROM datasets EXCEPT SELECT dataset_id FROM dataset_sources'))
    insert(db, 'dataset_sources', { dataset_id: id, position: 0, source_id: standIn() })
  const unsourced = `SELECT id FROM study_datasets WHERE ${lacks('id', 'study_sources', 'study_dataset_id')}`
  const tested = ids(`${unsourced} AND ${IS_TEST_FILE_STUDY}`)
  for (const id of ids(unsourced)) {
    for (const is_test of tested.includes(id) ? [0, 1] : [0])
      insert(db, 'study_sources', { study_dataset_id: id, is_test, source_id: standIn() })
  }
  const lost = all<{ name: string }>(
    db,
    `UPDATE sources SET lost = 1, warnings = json_insert(warnings, '$[#]', ?)
     WHERE lost IS NULL AND id IN (${USED_SOURCES}) AND ${lacks('id', 'source_chunks', 'source_id')}
       AND id NOT IN (SELECT source_id FROM texts WHERE deleted = ${REMAINS})
     RETURNING name`,
    `The project lacks the original of this data. ${LOST_SOURCE}`,
  )
  return [...new Set(lost.map(({ name }) => (name === NO_NAME ? name : `“${name}”`)))].map(
    (name) => `The project’s copy of ${name}. The rows that were read from it are sound`,
  )
}

/** Does what deleting a parent would have done: unlinks a row where that may be, or removes it. */
function removeDangling(db: Db, isDue: (parent: string) => boolean): void {
  const sql = `SELECT own."table" AS child, own.rowid, parent, "from" AS link, on_delete
    FROM pragma_foreign_key_check AS own JOIN pragma_foreign_key_list(own."table") ON id = fkid`
  for (;;) {
    const dangling = all<Record<string, string>>(db, sql).filter((one) => isDue(one.parent))
    if (dangling.length === 0) return
    for (const { child, rowid, link, on_delete } of dangling) {
      const isOptional = !columnsOf(db, child).find(({ name }) => name === link)?.notnull
      const change =
        isOptional && on_delete !== 'CASCADE'
          ? `UPDATE ${child} SET ${link} = NULL`
          : `DELETE FROM ${child}`
      execute(db, `${change} WHERE rowid = ?`, rowid)
    }
  }
}

/** Removes rows, and gives the sentence with each one's name in place of its dots. */
function lose(db: Db, table: string, condition: string, sentence: string): string[] {
  const rows = all<{ name: string }>(db, `DELETE FROM ${table} WHERE ${condition} RETURNING name`)
  return rows.map(({ name }) => sentence.replace('…', () => name))
}

/** A condition: the value is not in that column of that table. */
function lacks(value: string, table: string, column = 'id'): string {
  return `(${value} IS NOT NULL AND ${value} NOT IN (SELECT ${column} FROM ${table}))`
}

function keysIn(gaps: Gaps, table: string): Gap['parts'] {
  return gaps.get(table)?.parts ?? []
}
