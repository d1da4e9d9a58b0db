// Glosses sentences with a trained model.
import type { Corpus, FormPrediction } from '../../src/sdk'
import { Annotator, CELLS } from './annotation'
import { probabilitiesOf } from './calibration'
import type { Candidate } from './candidates'
import { CaseMaker, type Case } from './cases'
import { Lexicon } from './lexicon'
import { kept } from './maps'
import type { Inventory, Model, Ranker } from './model'
import { ranked, type Ranked } from './ranking'
import { annotationColumn, sentencesOf, type Sentence, type Token } from './tokens'

/** A token's analyses, the best first. */
export interface Answer {
  readonly token: Token
  readonly own: Case
  readonly ranker: Ranker
  readonly order: readonly Ranked[]
  readonly probabilities: readonly number[]
}

const MOST_ANSWERS = 8

const opened = new WeakMap<Inventory, { lexicon: Lexicon; annotator: Annotator }>()

/** A model's inventory, counted up once however often the model is asked. */
export function open({ inventory }: Model): { lexicon: Lexicon; annotator: Annotator } {
  if (!opened.has(inventory)) {
    const lexicon = new Lexicon(inventory)
    opened.set(inventory, { lexicon, annotator: new Annotator(lexicon, inventory) })
  }
  return opened.get(inventory)!
}

export class Glossing {
  private readonly maker: CaseMaker
  private readonly annotations = new Map<Candidate, Record<string, string>>()

  constructor(private readonly model: Model) {
    this.maker = new CaseMaker(open(model).lexicon, model.settings)
  }

  sentencesIn(items: Corpus): Sentence[] {
    return sentencesOf(items, annotationColumn(items, this.model.className))
  }

  answersTo(sentence: Sentence): Answer[] {
    const { fromWords, fromMorphs = fromWords } = this.model
    return this.maker.casesOf(sentence).map((own, at) => {
      const token = sentence.tokens[at]
      const ranker = token.morphs ? fromMorphs : fromWords
      const order = ranked(ranker.weights, own).slice(0, MOST_ANSWERS)
      const probabilities = token.glosses
        ? [Number(order[0].candidate.stem !== 'unknown')]
        : probabilitiesOf(ranker.calibration, order)
      return { token, own, ranker, order, probabilities }
    })
  }

  predictionOf(answer: Answer): FormPrediction {
    const { order, probabilities } = answer
    return {
      forms: order.map(({ candidate }, at) => [candidate.glosses, probabilities[at]]),
      annotation: order.map(({ candidate }) => this.annotationOf(answer, candidate)),
    }
  }

  private annotationOf({ token, own }: Answer, candidate: Candidate): Record<string, string> {
    const { annotator } = open(this.model)
    const filled = (settled?: Token): Record<string, string> => {
      const cells = annotator.cellsOf(own.choice.question, candidate)
      const annotation: Record<string, string> = {}
      for (const [column, cell] of Object.entries(CELLS)) {
        const value = settled?.[cell] || cells[cell]
        if (value && value.length <= LONGEST_CELL && this.model.columns.includes(column))
          annotation[column] = value
      }
      return annotation
    }
    const hasOwnCells = token.morphTags || token.gloss || token.tag
    return hasOwnCells ? filled(token) : kept(this.annotations, candidate, filled)
  }
}

/** The contract's limit. */
const LONGEST_CELL = 10_000
