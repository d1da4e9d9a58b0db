import type { Context, Labelled, Learner, OutcomeKind, Table } from '../../../../sdk'
import { methodOf } from '../../exports'
import { allowanceFor } from '../limits'
import { MEMBERS, type Member } from '../messages'
import { checkPlain } from '../plain'
import type { Instance } from './modules'
import { packed, packedEach } from './packing'

export function membersOf(learner: Learner): Member[] {
  return MEMBERS.filter((member) => methodOf(learner, member))
}

/** Calls the plugin's code, and gives its answer as plain data of a bounded size. */
export function callMember(
  { learner, realm }: Instance,
  member: Member,
  model: unknown,
  input: readonly unknown[],
  context: Context,
): unknown {
  const method = methodOf(learner, member)
  if (!method) throw new Error(`it has no "${member}".`)
  const plain = (output: unknown): unknown =>
    checkPlain(output, allowanceFor(member), realm.globals)
  switch (member) {
    case 'train':
      return plain(method(...input, context))
    case 'predict':
    case 'leaveOneOut.predict': {
      const [items, outcomes] = input as [Table, readonly OutcomeKind[]]
      return packed(items.rows, outcomes, method(model, items, context))
    }
    case 'predictEach':
    case 'leaveOneOut.predictEach': {
      // These are read first, since the plugin could change them.
      const [data, { length }, items = data] = input as [Labelled, unknown[], Table?]
      const { outcome = 'class' } = data
      return packedEach(length, items.rows, outcome, method(...input, context), plain)
    }
    case 'summarise':
      return plain(method(model))
    case 'explain':
    case 'average':
      return plain(method(model, input[0], context, input[1]))
    default:
      return plain(method(model, ...input, context))
  }
}
