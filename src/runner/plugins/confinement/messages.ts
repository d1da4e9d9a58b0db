// What passes between Kindred and a sandbox. It is all copied, so the two share no object.
import { DefaultDeserializer, serialize } from 'node:v8'
import type { FormPrediction, OutcomeKind, Settings } from '../../../sdk'
import type { SettingsByOutcome } from '../delegate'

/** A learner with its plugin's code, since a sandbox can read no file. */
export interface Code {
  readonly id: string
  readonly module: string
  readonly source: string
}

export const MEMBERS = [
  'train',
  'predict',
  'predictEach',
  'summarise',
  'views',
  'explain',
  'neighbours',
  'covered',
  'withRules',
  'withExamples',
  'average',
  'account',
  'leaveOneOut.predict',
  'leaveOneOut.predictEach',
  'leaveOneOut.retrained',
  'leaveOneOut.explain',
  'leaveOneOut.neighbours',
] as const

export type Member = (typeof MEMBERS)[number]

export interface Manner {
  /** A call fails if it changes its copy of an argument. */
  readonly isWatched?: boolean
  /** All such calls share one instance, so that the conformance kit sees what a learner keeps in it. */
  readonly isExamined?: boolean
  /**
   * Training gives a mere token, and its model stays in the sandbox until the plugin next trains.
   * That saves copying a model that is only to be tested or viewed.
   */
  readonly leavesModels?: boolean
}

export interface Call extends Manner {
  readonly kind: 'call'
  readonly id: string
  readonly member: Member
  /** The arguments other than the model and the context. Items come with the outcomes to expect. */
  readonly input: readonly unknown[]
  /** A model that the sandbox has kept comes without its value. */
  readonly model?: { readonly key?: number; readonly value?: unknown }
  /** The keys of the models to keep. */
  readonly kept: readonly number[]
  /** The key for the model that this call makes. */
  readonly made?: number
}

export type Request = Call | { readonly kind: 'load'; readonly code: Code }

/** The sandbox waits for a reply to `random`, `learner`, `parts` and `part` alone. */
export type Message =
  | { readonly kind: 'done'; readonly output: unknown }
  | { readonly kind: 'failed'; readonly text: string }
  | { readonly kind: 'note'; readonly text: string }
  | { readonly kind: 'log'; readonly text: string }
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'predicting' }
  | { readonly kind: 'random'; readonly count: number }
  | { readonly kind: 'parts'; readonly count: number }
  | { readonly kind: 'part'; readonly output?: unknown }
  | { readonly kind: 'learner'; readonly id: string; readonly settings: Settings }

/** Within `inParts`: the next stretch to do or, at last, the start of every part. */
export type PartsReply =
  | {
      readonly start: number
      readonly end: number
      /** Only a helper's sandbox sends its output. */
      readonly isSent: boolean
    }
  | { readonly parts: readonly { readonly start: number; readonly output?: unknown }[] }

export type LearnerReply =
  | {
      readonly code: Code
      readonly name: string
      readonly isBuiltIn: boolean
      readonly settings: SettingsByOutcome
    }
  | { readonly problem: string }

/** A call's predictions, which are all of one kind. */
export interface PackedPredictions {
  readonly outcome: OutcomeKind
  /**
   * For each item in turn: its class, the length of its distribution and then that one's pairs; or
   * its number, the length of its interval (0 or 2) and that; or the number of its forms and their
   * probabilities, and then the number of their scores (none or as many) and those.
   */
  readonly numbers: Float64Array
  /** For each item with forms: their annotation, if they have any. */
  readonly annotation: readonly FormPrediction['annotation'][]
  /** The forms of one item after another. */
  readonly forms: readonly string[]
}

/** The sandbox's file descriptors. Node makes the standard ones non-blocking, so these are others. */
export const PIPES = { toSandbox: 3, fromSandbox: 4, lifeline: 5 } as const

/** A frame on a pipe starts with the length of the rest. */
export const HEADER_BYTES = 4

/** What a sandbox that has outgrown its memory writes to stderr. V8 uses the same words. */
export const OUT_OF_MEMORY = 'out of memory'

export function headerFor({ length }: Uint8Array): Buffer {
  const header = Buffer.alloc(HEADER_BYTES)
  header.writeUInt32LE(length)
  return header
}

export const encode: (value: unknown) => Uint8Array = serialize

/** Node's typed arrays are windows on the whole message, so `own` makes a copy of each. */
export function decode(bytes: Uint8Array, own = copyOf): unknown {
  const reader = new DefaultDeserializer(bytes) as DefaultDeserializer & {
    _readHostObject(): Uint8Array
  }
  const readArray = reader._readHostObject.bind(reader)
  reader._readHostObject = () => own(readArray())
  reader.readHeader()
  return reader.readValue()
}

/** A Buffer would bring Node's own methods. */
function copyOf(array: Uint8Array): Uint8Array {
  return Buffer.isBuffer(array) ? new Uint8Array(array) : array.slice()
}
