// Why the built-in model makes some edits, in terms that can be checked against the training words.
import type { BuiltIn } from './built-in'
import { stepsOf, type Step } from './edits'
import type { Example } from './examples'
import { Inputs, meaningsIn } from './inputs'
import { describe } from './wording'
import { spreadSample } from './words'

export interface Reason {
  /** What holds at this place. Empty if no input speaks for the edit. */
  readonly clue: string
  /** How often that held in the training rows, and how often the same edit was then made. */
  readonly held: number
  readonly agreed: number
  readonly example?: Example
  /** The other form of the word that did most for the edit. */
  readonly relative?: Example
}

/** Clues are counted in no more training rows than this. */
export const MOST_COUNTED = 10_000
/** Of so many inputs that did most for an edit, the most reliable is given. */
const SHORTLIST = 8
/** A relative is named if it multiplies an edit's odds by this much. */
const LEAST_HELP = Math.log(1.5)

type Tally = { -readonly [Key in keyof Reason]: Reason[Key] } & { edit: number; key: number }

export function reasonsFor(
  steps: readonly Step[],
  model: BuiltIn,
  examples: readonly Example[],
  isBackwards: boolean,
): Reason[] {
  const weighed = steps.map((step) => weigh(step, model, isBackwards))
  count(
    weighed.flatMap(({ tallies }) => tallies),
    spreadSample(examples, MOST_COUNTED),
  )
  const reliability = ({ agreed, held }: Tally): number => agreed / (held + 2)
  return weighed.map(({ tallies, relative }) => {
    const [best] = tallies
      .filter(({ agreed }) => agreed > 0)
      .sort((one, other) => reliability(other) - reliability(one))
    return { ...(best ?? { clue: '', held: 0, agreed: 0 }), relative }
  })
}

/** What puts the edit above its strongest rival. */
function weigh(
  { state, edit }: Step,
  model: BuiltIn,
  isBackwards: boolean,
): { tallies: Tally[]; relative?: Example } {
  const chances = model.chancesIn(state).with(edit, -1)
  const rival = chances.indexOf(Math.max(...chances))
  const meanings = meaningsIn(state)
  const tallies = [...model.network.contributions(edit, rival).entries()]
    .filter(([, amount]) => amount > 0)
    .sort(([, one], [, other]) => other - one)
    .slice(0, SHORTLIST)
    .map(([input]): Tally => {
      const { clues, features } = meanings[input]
      const clue = describe(state, clues, features, isBackwards) || 'any place'
      return { clue, held: 0, agreed: 0, edit, key: model.inputs.keys[input] }
    })
  const relatives = model.relativesOf(state.word)
  const help = relatives.map((_, rank) =>
    model.hints.edits[rank] === edit ? model.hints.amounts[rank] : 0,
  )
  const most = Math.max(LEAST_HELP, ...help)
  return { tallies, relative: relatives.find((_, rank) => help[rank] === most)?.example }
}

function count(tallies: readonly Tally[], examples: readonly Example[]): void {
  const byKey = new Map(tallies.map(({ key }) => [key, tallies.filter((one) => one.key === key)]))
  const inputs = new Inputs()
  for (const example of examples) {
    for (const { state, edit } of stepsOf(example.word, example.edits)) {
      inputs.read(state)
      for (let at = 0; at < inputs.count; at++) {
        const own = byKey.get(inputs.keys[at])
        if (!own) continue
        for (const tally of own) {
          tally.held++
          if (tally.edit !== edit) continue
          tally.agreed++
          tally.example ??= example
        }
      }
    }
  }
}
