// Why a model gives a nonce word's answer its figure. The model is trained again for it.
import { textColumn } from '../../core/data/column'
import type { Dataset } from '../../core/data/dataset'
import type { SourceFile } from '../../core/formats/reading'
import { prepareRows } from '../../core/models/new-data'
import { spellerOf } from '../../core/outcomes/form/spelling'
import { showFigure } from '../../core/statistics'
import { measureOf } from '../../core/wug/answers'
import { areRatings, type WugDesign } from '../../core/wug/design'
import { matchersFor } from '../../core/wug/matching'
import { nearestWords, withRealWords } from '../../core/wug/real-words'
import type { WugExplanation, WugItem } from '../../core/wug/report'
import { closedUp } from '../../core/wug/writing'
import { opened } from '../models/tasks'
import type { Registry } from '../plugins/registry'
import { answersOf, classesIn } from './answers'

export interface WhyRequest {
  readonly registry: Registry
  readonly dataset: Dataset
  /** Absent in a test of nonce words alone. */
  readonly design?: WugDesign
  readonly item: WugItem
  /** The position of the model among the test's. */
  readonly at: number
  /** The model's file, or the name of a column of scores. */
  readonly model: SourceFile | string
}

/** Figures that differ by less are the same, but for rounding. */
const ROUNDING = 1e-9

export function explainWugAnswer(request: WhyRequest): WugExplanation {
  const { registry, dataset, design, item, at } = request
  const { answer, figure } = item.answers[at]
  const speller = spellerOf(dataset.provenance)
  const isWritten = design?.isWritten ?? speller !== undefined
  const stated = (label: string, measure: string): string =>
    `${label} gives “${closedUp(answer)}” a ${measure} of ${showFigure(figure ?? NaN)}.`
  const people =
    design && item.human !== undefined
      ? `${areRatings(design) ? 'People’s mean rating' : 'The share of people who gave it'} is ${showFigure(item.human)}.`
      : ''
  const heading = { word: closedUp(item.name), answer: closedUp(answer) }
  const realWords = (base = ''): WugExplanation['realWords'] =>
    isWritten ? nearestWords(dataset, item.word, base, answer) : []
  if (typeof request.model === 'string') {
    const said = `${stated(`The column “${request.model}”`, 'score')} ${people} The model behind it is not in Kindred, and cannot be asked why.`
    return { ...heading, said, realWords: realWords(speller && item.word[speller.input]) }
  }

  const model = opened({ file: request.model, registry })
  const columns = Object.entries(item.word).map(([name, cell]) => textColumn(name, [cell]))
  const words = { file: item.name, rows: 1, lines: Int32Array.of(1), columns }
  const [word] = answersOf(model, { words, isWritten }, new Set())
  const [matcher] = matchersFor(dataset, classesIn(dataset, model.saved), isWritten, [word])
  const match = matcher?.match(answer)
  const now = word && match && matcher?.figure(word, match)
  if (!word || !(Math.abs((now ?? NaN) - (figure ?? NaN)) < ROUNDING)) {
    const said =
      'The dataset or the learner has changed since this test was run, so its model can no longer be asked. Run the test again.'
    return { ...heading, said, isOutdated: true, realWords: [] }
  }

  const own = word.spell(word.predicted)
  const choice =
    own === answer
      ? 'It is also the model’s own answer.'
      : own && `The model’s own answer is “${closedUp(own)}”.`
  const said = [stated(model.saved.facts.label, measureOf([word])), people, choice]
  const rows = prepareRows(model.saved.pipeline, words, 'new').dataset
  let views = Array.from(rows.lines, (_, row) => model.ownExplanation(rows, row)).flat()
  if (word.items.length === 1 && !model.expansion && model.saved.learnedAs !== 'form') {
    const [instances, instance] = [dataset, rows].map((one) => model.instancesOf(one))
    views = views.map((view) => withRealWords(view, dataset, instances, { ...item, instance }))
  }
  return {
    ...heading,
    said: said.filter(Boolean).join(' '),
    views: model.readable(views),
    realWords: realWords(word.base),
  }
}
