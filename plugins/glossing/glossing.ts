// Glosses sentences with a trained model.
import type { Corpus, FormPrediction } from '../../src/sdk'
import { Annotator, CELLS } from './annotation'
import { probabilitiesOf } from './calibration'
import type { Candidate } from './candidates'
import { CaseMaker, type Case } from './cases'
import { Lexicon } from './lexicon'
import { kept } from '../library/maps'
import type { Inventory, Model, Ranker } from './model'
import { SentenceIndex } from './parallels'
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
/** The contract's limit. */
const LONGEST_CELL = 10_000
/** The cells that follow from the morphs and their glosses. */
const BESIDES = ['morphTags', 'gloss', 'tag'] as const

interface Opened {
  readonly lexicon: Lexicon
  readonly annotator: Annotator
  readonly index: SentenceIndex
}

/** Corrections leave the sentences as they are. */
const indexes = new WeakMap<Inventory['sentences'], SentenceIndex>()
const opened = new WeakMap<Inventory, Opened>()

/** A model's inventory, counted up once however often the model is asked. */
export function open({ inventory }: Model): Opened {
  return kept(opened, inventory, () => {
    const lexicon = new Lexicon(inventory)
    const index = kept(indexes, inventory.sentences, () => new SentenceIndex(inventory))
    return { lexicon, index, annotator: new Annotator(lexicon, inventory) }
  })
}

export class Glossing {
  private readonly maker: CaseMaker
  private readonly annotations = new Map<Candidate, Record<string, string>>()

  constructor(private readonly model: Model) {
    this.maker = new CaseMaker(open(model).lexicon, open(model).index, model.settings)
  }

  sentencesIn(items: Corpus): Sentence[] {
    return sentencesOf(items, annotationColumn(items, this.model.className))
  }

  answersTo(sentence: Sentence): Answer[] {
    const { fromWords, fromMorphs = fromWords } = this.model
    const answers: Answer[] = []
    this.maker.read(sentence, (own, at) => {
      const token = sentence.tokens[at]
      const ranker = token.morphs ? fromMorphs : fromWords
      const order = this.agreeing(token, own, ranked(ranker.weights, own)).slice(0, MOST_ANSWERS)
      const probabilities = token.glosses
        ? [Number(order[0].candidate.stem !== 'unknown')]
        : probabilitiesOf(ranker.calibration, order)
      answers.push({ token, own, ranker, order, probabilities })
      return order[0]?.candidate
    })
    return answers
  }

  predictionOf(answer: Answer): FormPrediction {
    const { order, probabilities } = answer
    return {
      forms: order.map(({ candidate }, at) => [candidate.glosses, probabilities[at]]),
      annotation: order.map(({ candidate }) => this.annotationOf(answer, candidate)),
    }
  }

  /** Those analyses that lead to the token's settled tags and whole gloss, if any do. */
  private agreeing(token: Token, { choice }: Case, order: Ranked[]): Ranked[] {
    const settled = BESIDES.filter((cell) => token[cell])
    if (settled.length === 0) return order
    const { annotator } = open(this.model)
    const agreeing = order.filter(({ candidate }) => {
      const cells = annotator.cellsOf(choice.question, candidate)
      return settled.every((cell) => cells[cell] === token[cell])
    })
    const total = agreeing.reduce((sum, { share }) => sum + share, 0)
    return total > 0 ? agreeing.map((own) => ({ ...own, share: own.share / total })) : order
  }

  private annotationOf({ token, own }: Answer, candidate: Candidate): Record<string, string> {
    const filled = (settled?: Token): Record<string, string> => {
      const cells = open(this.model).annotator.cellsOf(own.choice.question, candidate)
      const annotation: Record<string, string> = {}
      for (const [column, cell] of Object.entries(CELLS)) {
        const value = settled?.[cell] || cells[cell]
        if (value && value.length <= LONGEST_CELL && this.model.columns.includes(column))
          annotation[column] = value
      }
      return annotation
    }
    const hasOwnCells = BESIDES.some((cell) => token[cell])
    return hasOwnCells ? filled(token) : kept(this.annotations, candidate, filled)
  }
}
