// A function cannot be sent to another thread. So a helper makes the learner's call over again, with
// the same arguments and random numbers, until it comes to the same `context.inParts`.
import type { Context, Learner } from '../../sdk'
import { inOnePart, type InParts } from '../parts'
import { pulse } from '../threads/pulse'
import { spread, workTime } from '../threads/spread'
import type { HostContext } from './confinement/conversation'
import type { Member } from './confinement/messages'
import { methodOf } from './exports'
import { withParts } from './part-rules'
import type { RegisteredLearner } from './registry'

/** Each is kept for the helpers, so a call that draws more goes without. */
const MOST_RANDOM_NUMBERS = 2 ** 16

interface Call {
  readonly member: Member
  /** The arguments before the context. */
  readonly input: readonly unknown[]
  readonly randomNumbers: readonly number[]
  /** The call that makes its model, where that cannot be sent. */
  readonly training?: Call
}

export interface RepeatedCall extends Call {
  readonly registered: RegisteredLearner
  /** How many calls of `inParts` come before the one that is meant. */
  readonly turn: number
}

/** A call as far as it has got. */
interface Trail {
  readonly call: Call
  isRepeatable: boolean
  seconds: number
}

/**
 * The learner with helpers for its `inParts`.
 * @param leavesModels Its models are tokens, and so a helper has to train its own.
 */
export function helped(
  learner: Learner,
  registered: RegisteredLearner,
  leavesModels: boolean,
): Learner {
  const trainings = new WeakMap<object, Trail>()

  function follow(member: Member, input: unknown[], given: HostContext): unknown {
    const training = trainings.get(input[0] as object)
    const randomNumbers: number[] = []
    const call = { member, input, randomNumbers, training: training?.call }
    const trail = { call, isRepeatable: training?.isRepeatable ?? true, seconds: 0 }
    const startedAt = workTime() - (training?.seconds ?? 0)
    let turns = 0
    const cut: InParts = (count, work) => {
      const repeated: RepeatedCall = { ...call, registered, turn: turns++ }
      const errand = { name: 'repeatCall', input: repeated }
      return (trail.isRepeatable ? spread(errand, workTime() - startedAt) : inOnePart)(count, work)
    }
    // Another learner draws random numbers that are not seen here. Its own calls get helpers.
    const alone =
      <Input extends unknown[], Output>(service: (...input: Input) => Output) =>
      (...input: Input): Output => {
        trail.isRepeatable = false
        return service(...input)
      }
    const random = (): number => {
      const number = given.random()
      trail.isRepeatable &&= randomNumbers.push(number) <= MOST_RANDOM_NUMBERS
      return number
    }
    const services = { random, learner: alone(given.learner), choose: alone(given.choose) }
    const output = invoke(learner, member, input, withParts({ ...given, ...services }, cut))
    trail.seconds = workTime() - startedAt
    if (leavesModels && member === 'train') trainings.set(output as object, trail)
    return output
  }

  const following =
    (member: Member) =>
    (...input: unknown[]): never =>
      follow(member, input.slice(0, -1), input.at(-1) as HostContext) as never
  return {
    ...learner,
    train: following('train'),
    predict: following('predict'),
    predictEach: learner.predictEach && following('predictEach'),
    leaveOneOut: learner.leaveOneOut && {
      ...learner.leaveOneOut,
      predict: following('leaveOneOut.predict'),
      predictEach: learner.leaveOneOut.predictEach && following('leaveOneOut.predictEach'),
    },
  }
}

/** A helper's side. It does any earlier work in parts by itself. */
export function repeat(learner: Learner, call: RepeatedCall, assist: InParts): void {
  let turns = 0
  const cut: InParts = (count, work) => (turns++ === call.turn ? assist : inOnePart)(count, work)
  // A generator does nothing until it is read.
  Array.from(again(learner, call, cut) as Iterable<unknown>, () => {})
}

function again(learner: Learner, call: Call, cut: InParts): unknown {
  const { member, input, randomNumbers, training } = call
  const stray = (): never => {
    throw new Error('The call has taken another course.')
  }
  let drawn = 0
  const context: Omit<HostContext, 'inParts'> = {
    random: () => randomNumbers[drawn++] ?? stray(),
    progress: pulse,
    note() {},
    learner: stray,
    choose: stray,
    isHelper: cut !== inOnePart,
  }
  const own = training ? input.with(0, again(learner, training, inOnePart)) : input
  return invoke(learner, member, own, withParts(context, cut))
}

function invoke(
  learner: Learner,
  member: Member,
  input: readonly unknown[],
  context: Context,
): unknown {
  return methodOf(learner, member)?.(...input, context)
}
