// What a helper thread does to come to the work that it is to share.
import type { InParts } from '../parts'
import { repeat, type RepeatedCall } from '../plugins/helped'
import { loadLearner } from '../plugins/loader'
import type { Brief } from '../threads/crew'
import { assist } from '../threads/spread'

const errands: Record<string, (input: never, inParts: InParts) => unknown> = {
  repeatCall: (call: RepeatedCall, inParts) =>
    repeat(loadLearner(call.registered, { leavesModels: true }), call, inParts),
}

export async function help(brief: Brief): Promise<void> {
  await errands[brief.errand.name](brief.errand.input as never, assist(brief))
}
