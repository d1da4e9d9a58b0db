// What Kindred offers to do with a file, in a linguist's words.
import type { DataKind } from '../../sdk'
import type { ChosenStep } from '../data/provenance'
import type { ChosenRoles } from '../data/sheet'

export interface Question {
  readonly label: string
  /** What the user gets. */
  readonly help: string
  /** The words before the name of the column concerned. */
  readonly verb: string
  /** The kinds of data that it can be asked of. */
  readonly suits: readonly DataKind[]
  /** How many of the learners that suit the data best it sets up, beside a baseline. */
  readonly learners: number
  /** What follows the scores: the models' views and effects, new words to try, or the editor of texts. */
  readonly leadsTo: 'views' | 'new-words' | 'editor' | 'wug-test'
}

const DECLARED = {
  factors: {
    label: 'Which factors explain this choice?',
    help: 'How much each factor matters, and which way it pulls.',
    verb: 'Explains',
    suits: ['factors', 'patterns'],
    learners: 3,
    leadsTo: 'views',
  },
  measurement: {
    label: 'Predict this measurement',
    help: 'How well it can be predicted, with a coefficient for each factor.',
    verb: 'Predicts',
    suits: ['measurements'],
    learners: 2,
    leadsTo: 'views',
  },
  inflection: {
    label: 'Inflect new words',
    help: 'How often a new word gets the right form. Then try your own.',
    verb: 'Makes',
    suits: ['forms'],
    learners: 1,
    leadsTo: 'new-words',
  },
  pronunciation: {
    label: 'Pronounce new words',
    help: 'How often a new word gets the right sounds. Then try your own.',
    verb: 'Makes',
    suits: ['forms'],
    learners: 1,
    leadsTo: 'new-words',
  },
  glossing: {
    label: 'Gloss the rest',
    help: 'Learns from the words that are glossed, and suggests the rest for you to check.',
    verb: 'Fills in',
    suits: ['tags'],
    learners: 1,
    leadsTo: 'editor',
  },
  tagging: {
    label: 'Tag the rest',
    help: 'Learns from the words that are tagged, and suggests the rest for you to check.',
    verb: 'Fills in',
    suits: ['tags'],
    learners: 1,
    leadsTo: 'editor',
  },
  responses: {
    label: 'Compare models with people’s answers',
    help: 'Rules and analogy learn from these words. You then add the file of answers to nonce words.',
    verb: 'Learns',
    suits: ['forms'],
    learners: 3,
    leadsTo: 'wug-test',
  },
} as const satisfies Record<string, Question>

export type QuestionId = keyof typeof DECLARED
export const QUESTIONS: Readonly<Record<QuestionId, Question>> = DECLARED

/** A study keeps its question in words, which may also be the user's own. */
export function questionWorded(words?: string): Question | undefined {
  return Object.values(QUESTIONS).find(({ label }) => label === words)
}

/** A column that a question can be asked about, with the roles and steps that this takes. */
export interface Target {
  readonly column: string
  /** The column of words that it is predicted from, if there is one. */
  readonly word?: string
  readonly roles: Pick<ChosenRoles, 'treat' | 'ignored'>
  readonly step?: ChosenStep
}

export interface OfferedQuestion {
  readonly id: QuestionId
  /** At least one, the likeliest first. */
  readonly targets: readonly Target[]
}
