// What a helper thread does to come to the work that it is to share.
import { answersFor, type Retraining } from '../jobs/retraining'
import { recipeCutterFor } from '../jobs/trainer'
import { scoreRound, type Round } from '../jobs/trials'
import type { InParts } from '../parts'
import { repeat, type RepeatedCall } from '../plugins/helped'
import { loadLearner } from '../plugins/loader'
import type { Brief } from '../threads/crew'
import { assist } from '../threads/spread'

const errands: Record<string, (input: never, inParts: InParts) => unknown> = {
  repeatCall: (call: RepeatedCall, inParts) =>
    repeat(loadLearner(call.registered, { leavesModels: true }), call, inParts),
  scoreRound: async (round: Round, inParts) =>
    scoreRound(round, await recipeCutterFor(round.job), inParts),
  retrain: (retraining: Retraining, inParts) =>
    inParts(retraining.groups.length, (start, end) => answersFor(retraining, start, end)),
}

export async function help(brief: Brief): Promise<void> {
  await errands[brief.errand.name](brief.errand.input as never, assist(brief))
}
