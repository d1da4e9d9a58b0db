import type { TextOverview } from '../../../core/api'
import { cellOf } from '../../../core/data/column'
import { InputError } from '../../../core/errors'
import { objectionTo } from '../../../core/formats/column-names'
import { isPunctuation } from '../../../core/formats/sentences'
import type { Placed } from '../../../core/tagging/checking'
import {
  likeRowsIn,
  settledTags,
  withCorrections,
  type Correction,
  type Text,
} from '../../../core/tagging/texts'
import type { TaggedText } from '../../../core/tagging/write'
import type { ReadText } from '../../../runner/texts/texts'
import { all, insert, one, update, type Db } from '../file/sql'
import { unusedName } from './names'
import { insertSheet, loadSheet } from './sheets'
import { howRead, insertSource, loadSource } from './sources'

interface TextRow {
  source_id: number
  sheet_id: number
  tag_column: string
}

/** A corpus, and the dataset that holds it together with the corrections of its texts. */
export interface Corpora {
  readonly originalId: number
  readonly correctedId?: number
}

export function addText(db: Db, text: ReadText): number {
  return insert(db, 'texts', {
    name: unusedName(db, 'texts', text.source.name),
    source_id: insertSource(db, text),
    sheet_id: insertSheet(db, text.sheet),
    tag_column: text.column,
  })
}

export function listTexts(db: Db): TextOverview[] {
  return all<TextOverview & { otherModels: string }>(
    db,
    `SELECT texts.id, texts.name, reading ->> 'format' AS format, tag_column AS "column",
       summary ->> 'rows' AS tokens,
       (SELECT count(DISTINCT token) FROM corrections WHERE text_id = texts.id) AS corrections,
       (SELECT json_group_array(value) FROM json_each(other_models)
        WHERE value IN (SELECT id FROM models WHERE deleted IS NULL)) AS otherModels
     FROM texts JOIN sources ON sources.id = source_id JOIN sheets ON sheets.id = sheet_id
     WHERE deleted IS NULL ORDER BY 1`,
  ).map((text) => ({ ...text, otherModels: JSON.parse(text.otherModels) }))
}

export function loadText(db: Db, textId: number): Text {
  const { sheet_id, tag_column } = textRow(db, textId)
  const sql =
    'SELECT token AS "row", tag_column AS "column", tag FROM corrections WHERE text_id = ?'
  const text = { sheet: loadSheet(db, sheet_id), column: tag_column, corrections: new Map() }
  return withCorrections(text, all<Correction>(db, sql, textId))
}

export function textSource(db: Db, textId: number): Pick<TaggedText, 'source' | 'reading'> {
  const { source_id } = textRow(db, textId)
  return { source: loadSource(db, source_id), reading: howRead(db, source_id).reading }
}

/**
 * Gives the corrections that would undo these.
 * @param like With this, each also goes to the other tokens of its word that agree in these columns.
 */
export function correctText(
  db: Db,
  textId: number,
  corrections: readonly Correction[],
  like?: readonly string[],
): Correction[] {
  const text = loadText(db, textId)
  const likeRows = like ? likeRowsIn(text, like) : (): number[] => []
  const cells = corrections.flatMap(({ row, column = text.column, tag }) => {
    const objection =
      row >= text.sheet.rows || column === text.sheet.columns[0].name
        ? 'The text has no such place for a tag.'
        : objectionTo(tag ?? '', column)
    if (objection) throw new InputError(objection)
    return [row, ...likeRows(row)].map((own) => ({ row: own, column, tag }))
  })
  const remove = db.prepare(
    'DELETE FROM corrections WHERE text_id = ? AND token = ? AND tag_column = ?',
  )
  const add = db.prepare('INSERT INTO corrections VALUES (?, ?, ?, ?)')
  for (const { row, column, tag } of cells) {
    remove.run(textId, row, column)
    if (tag !== undefined) add.run(textId, row, column, tag)
  }
  return cells.map((cell) => ({ ...cell, tag: text.corrections.get(cell.column)?.get(cell.row) }))
}

export function setOtherModels(db: Db, textId: number, modelIds: readonly number[]): void {
  update(db, 'texts', textId, { other_models: JSON.stringify(modelIds) })
}

/** The first word after this row that lacks a settled tag in one of these columns. */
export function nextUnsettled(
  db: Db,
  textId: number,
  after: number,
  columns: readonly string[],
): Placed | undefined {
  const text = loadText(db, textId)
  const { sentenceStarts = [], rows } = text.sheet
  const tags = columns.map((column) => settledTags(text, column))
  for (let row = after + 1; row < rows; row++) {
    const word = cellOf(text.sheet.columns[0], row)
    if (tags.every((own) => own[row]) || isPunctuation(word)) continue
    return { row, word, sentence: sentenceStarts.findLastIndex((start) => start <= row) }
  }
}

/** The corpora that a dataset is one of, whether as the original or as the corrected one. */
export function corporaOf(db: Db, datasetId: number): Corpora {
  const found = all<Required<Corpora>>(
    db,
    `SELECT original_id AS originalId, corrected_id AS correctedId
     FROM texts JOIN datasets ON datasets.id = corrected_id
     WHERE ? IN (original_id, corrected_id) AND original_id AND datasets.deleted IS NULL`,
    datasetId,
  )
  return found.at(0) ?? { originalId: datasetId }
}

/** The text, and any others whose corrections have gone into the same corpus. A deleted one counts while its dataset lasts. */
export function textsOfCorpus(db: Db, textId: number, originalId: number): Text[] {
  const sql = `SELECT id FROM texts WHERE (id = ? OR original_id = ?)
    AND (deleted IS NULL OR corrected_id IN (SELECT id FROM datasets WHERE deleted IS NULL))
    ORDER BY 1`
  return all<{ id: number }>(db, sql, textId, originalId).map(({ id }) => loadText(db, id))
}

export function linkText(db: Db, textId: number, { originalId, correctedId }: Corpora): void {
  update(db, 'texts', textId, { original_id: originalId, corrected_id: correctedId })
}

function textRow(db: Db, textId: number): TextRow {
  return one<TextRow>(db, 'SELECT * FROM texts WHERE id = ?', textId)
}
