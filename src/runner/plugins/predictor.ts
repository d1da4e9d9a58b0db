import { ClassCollector } from '../../core/outcomes/class/collector'
import { classPredictions } from '../../core/outcomes/class/predictions'
import { exactly, type Collector } from '../../core/outcomes/collector'
import type { Assembly } from '../../core/recipes/fit'
import type { Unscaling } from '../../core/recipes/step'
import type {
  AnyPrediction,
  Column,
  Context,
  Corpus,
  Learner,
  NumberPrediction,
  Prediction,
  Table,
  View,
} from '../../sdk'
import { checkedNumber } from '../../sdk/conformance/answers'

/** Some rows as a learner is shown them, and the way back from its answers to the rows' own. */
export interface TestPart {
  readonly items: Table | Corpus
  /** For each class code of the model, the dataset's own. */
  readonly classCodes: readonly number[]
  /** The token of each row, where a tagger is shown the rest of its sentence too. */
  readonly places?: Int32Array
  /** Where a row has become several items, as a word becomes its letters. */
  readonly assembly?: Assembly
  /** Where the learner was given the numbers to predict on another scale. */
  readonly unscaling?: Unscaling
}

/** The one place where a model is asked about rows: in a fold, in tuning, or once it is saved. */
export class Predictor {
  constructor(
    private readonly learner: Learner,
    private readonly model: unknown,
    private readonly part: TestPart,
  ) {}

  /** Collects an answer for each row. */
  predict(collector: Pick<Collector, 'collect'>, context: Context): void {
    collectAnswers(this.part, this.learner.predict(this.model, this.part.items, context), collector)
  }

  /** Why the row at this position gets its answer. */
  explain(row: number, context: () => Context): View[] {
    const { items, places, assembly } = this.part
    const viewsFor = (item: number): View[] =>
      explainRow(this.learner, this.model, items, item, context())
    if (!assembly) return viewsFor(places?.[row] ?? row)
    return assembly.itemsOf[row].flatMap((item) =>
      viewsFor(item).map((view) => ({ ...view, title: `${assembly.nameOf(item)}: ${view.title}` })),
    )
  }
}

/** Collects an answer for each row, from a learner's predictions for the part's items. */
export function collectAnswers(
  { items, classCodes, places, assembly, unscaling }: TestPart,
  predictions: Iterable<AnyPrediction>,
  collector: Pick<Collector, 'collect'>,
): void {
  if (unscaling)
    return collector.collect(
      unscaled(exactly(items.rows, predictions), unscaling),
      items.rows,
      classCodes,
    )
  if (places)
    return collector.collect(
      atPlaces(exactly(items.rows, predictions), places),
      places.length,
      classCodes,
    )
  if (!assembly) return collector.collect(predictions, items.rows, classCodes)
  if (!(collector instanceof ClassCollector)) throw new Error('Only classes are put together.')
  const parts = new ClassCollector(items.rows)
  parts.collect(predictions as Iterable<Prediction>, items.rows, classCodes)
  const { predicted } = classPredictions(parts.finish())
  for (const own of assembly.itemsOf)
    collector.addAssembled(assembly.answerOf(own.map((item) => predicted[item])), assembly.codes)
}

function* unscaled(
  predictions: Iterable<unknown>,
  unscaling: Unscaling,
): Iterable<NumberPrediction> {
  let item = 0
  const back = (number: number): number => unscaling(number, item)
  for (const prediction of predictions) {
    const { value, interval } = checkedNumber(prediction)
    yield {
      value: back(value),
      ...(interval && { interval: [back(interval[0]), back(interval[1])] }),
    }
    item++
  }
}

/** A tagger tags whole sentences, of which a fold may test only the words that have a tag. */
function* atPlaces<Each>(tokens: Iterable<Each>, places: Int32Array): Iterable<Each> {
  let [token, next] = [0, 0]
  for (const prediction of tokens) {
    if (token++ !== places[next]) continue
    next++
    yield prediction
  }
}

/** The learner is shown that item alone or, in a corpus, its sentence. */
export function explainRow(
  learner: Learner,
  model: unknown,
  items: Table | Corpus,
  row: number,
  context: Context,
): View[] {
  if (!('sentenceStarts' in items))
    return learner.explain?.(model, rowsOf(items, row, row + 1), context, 0) ?? []

  const next = items.sentenceStarts.findIndex((start) => start > row)
  const [start, end] = items.sentenceStarts.subarray(next - 1)
  const sentence: Corpus = {
    ...rowsOf(items, start, end),
    sentenceStarts: Int32Array.of(0, end - start),
    given: items.given?.slice(start, end),
    annotation: items.annotation && cutColumns(items.annotation, start, end),
    translations: items.translations?.slice(next - 1, next),
  }
  return learner.explain?.(model, sentence, context, row - start) ?? []
}

function rowsOf({ features }: Table, start: number, end: number): Table {
  return { rows: end - start, features: cutColumns(features, start, end) }
}

function cutColumns(columns: readonly Column[], start: number, end: number): Column[] {
  return columns.map((column) => ({ ...column, codes: column.codes.slice(start, end) }))
}
