// One model at work on a text.
import { cellOf, Dictionary, NO_NUMBERS } from '../../core/data/column'
import type { Sheet } from '../../core/data/sheet'
import { isPunctuation } from '../../core/formats/sentences'
import { exactly } from '../../core/outcomes/collector'
import { columnOrBlank, keepRows } from '../../core/recipes/step-data'
import type { Cells, FilledColumns, Suggestion } from '../../core/tagging/page'
import { leavesPunctuation, sentencesOf } from '../../core/tagging/texts'
import {
  UNTAGGED,
  type AnyPrediction,
  type Column,
  type Corpus,
  type FormPrediction,
  type Prediction,
  type View,
} from '../../sdk'
import { checkedForms } from '../../sdk/conformance/answers'
import type { OpenModel } from '../models/open-model'
import { explainRow } from '../plugins/predictor'
import { NO_PROGRESS } from '../progress'

export interface Asking {
  /** How many suggestions a token may get. */
  readonly most: number
  /** Whether the model is to pay no heed to what is settled in its columns. */
  readonly isFree?: boolean
}

export class Filler implements FilledColumns {
  constructor(
    readonly model: OpenModel,
    readonly column: string,
    readonly columns: readonly string[],
  ) {}

  /** After learning the rows that the user has settled, if its learner can do so at once. */
  taught(settled: Sheet, corrected: ReadonlyMap<number, string> = new Map()): Filler {
    const { model } = this
    if (corrected.size === 0 || !model.use((learner) => learner.withExamples)) return this
    const rows = sentencesOf(settled)
      .filter((sentence) => sentence.some((row) => corrected.get(row)))
      .flat()
    if (rows.length === 0) return this

    const sheet = keepRows(settled, new Int32Array(rows))
    const tags = new Dictionary()
    for (const tag of model.saved.classes.values) tags.codeOf(tag)
    const codes = Int32Array.from(rows, (row) => {
      const tag = corrected.get(row)
      return tag ? tags.codeOf(tag) : UNTAGGED
    })
    const classes = { ...model.saved.classes, values: tags.values, numbers: NO_NUMBERS }
    const annotation = this.annotationIn(sheet).map((column): Column => {
      const values = [...new Set([...column.values, ''])]
      const empty = values.indexOf('')
      return {
        ...column,
        values,
        codes: column.codes.map((own, at) => (codes[at] < 0 ? empty : own)),
      }
    })
    const corpus = model.corpusOf(sheet)
    const data = {
      ...corpus,
      annotation,
      outcome: model.saved.learnedAs,
      classes: { ...classes, codes },
    }
    const learned = model.use((learner, own) => learner.withExamples?.(own, data, model.context()))
    const vocabulary = model.saved.vocabulary.map((own, at) => {
      const { values, numbers } = corpus.features[at]
      return { ...own, values, numbers }
    })
    return new Filler(model.with({ learned, classes, vocabulary }), this.column, this.columns)
  }

  /** For each token, the likeliest first. A sentence gets the same whatever comes with it. */
  suggest(sheet: Sheet, { most, isFree }: Asking, progress = NO_PROGRESS): Suggestion[][] {
    if (sheet.rows === 0) return []
    const { model } = this
    const items = this.itemsOf(sheet, isFree)
    const [words] = sheet.columns
    const leaves = leavesPunctuation(model.saved)
    return model.use((learner, learned) => {
      const predictions = learner.predict(learned, items, model.context(progress))
      return Array.from(exactly<AnyPrediction>(sheet.rows, predictions), (prediction, row) => {
        if (leaves && isPunctuation(cellOf(words, row))) return []
        return model.saved.learnedAs === 'form'
          ? this.forms(checkedForms(prediction), most)
          : this.tags(prediction as Prediction, most)
      })
    })
  }

  /** Why a token gets its first suggestion. */
  explain(sheet: Sheet, row: number, isFree: boolean): View[] {
    const { model } = this
    const items = this.itemsOf(sheet, isFree)
    return model.readable(
      model.use((learner, learned) => explainRow(learner, learned, items, row, model.context())),
    )
  }

  private itemsOf(sheet: Sheet, isFree?: boolean): Corpus {
    const { manifest, saved } = this.model
    const items = this.model.corpusOf(sheet)
    if (isFree || !manifest.fills) return items
    const own = { ...columnOrBlank(sheet, this.column), name: saved.classes.name }
    return { ...items, annotation: [...this.annotationIn(sheet), own] }
  }

  private annotationIn(sheet: Sheet): Column[] {
    return (this.model.saved.facts.fills ?? []).map((name) => columnOrBlank(sheet, name))
  }

  private tags({ label, distribution }: Prediction, most: number): Suggestion[] {
    const chances = new Map(distribution)
    const others = most > 1 ? distribution.toSorted(([, a], [, b]) => b - a) : []
    const codes = new Set([label, ...others.flatMap(([code, share]) => (share > 0 ? code : []))])
    const { values } = this.model.saved.classes
    return [...codes].slice(0, most).map((code) => this.suggestion(values[code], chances.get(code)))
  }

  private forms({ forms, annotation }: FormPrediction, most: number): Suggestion[] {
    return forms
      .slice(0, most)
      .flatMap(([form, share], at) => (form ? this.suggestion(form, share, annotation?.[at]) : []))
  }

  private suggestion(tag: string, probability = 0, beside: Cells = {}): Suggestion {
    const cells = Object.entries(beside).filter(
      ([name, cell]) => cell && this.columns.includes(name),
    )
    return { tag, probability, cells: Object.fromEntries([...cells, [this.column, tag]]) }
  }
}
