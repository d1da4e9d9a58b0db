// The entry point of a sandbox: a process that runs one installed plugin, one request at a time.
import { types } from 'node:util'
import { messageOf } from '../../../core/errors'
import { compileSparingly } from '../../compiler'
import { MOST_MESSAGE_CHARACTERS } from '../limits'
import { decode, type Call, type Request } from '../messages'
import { callMember, membersOf } from './calls'
import { sandboxContext } from './context'
import { learnerIn } from './modules'
import { readFrame, tell } from './pipes'
import { adopted, lockDown } from './realm'
import { watch } from './untouched'
import { startWatchdog } from './watchdog'

if (process.permission?.has('fs.write') !== false) throw new Error('The sandbox is not confined.')
startWatchdog(Number(process.argv[2]))
lockDown()
compileSparingly()

const learners = new Map<string, ReturnType<typeof learnerIn>>()
const models = new Map<number, unknown>()

function answer(request: Request): unknown {
  if (request.kind === 'load') {
    const learner = learnerIn(request.code)
    learners.set(request.code.id, learner)
    return membersOf(learner)
  }
  const { id, member, input, made, isWatched, leavesModels } = request
  const learner = learners.get(id)
  if (!learner) throw new Error(`its plugin has not loaded "${id}".`)
  const model = modelOf(request)
  const checkUntouched = isWatched ? watch(member, model, input) : undefined
  const output = callMember(learner, member, model, input, sandboxContext())
  checkUntouched?.()
  if (made) models.set(made, output)
  return made && leavesModels ? undefined : output
}

function modelOf({ model = {}, kept }: Call): unknown {
  for (const key of models.keys()) if (!kept.includes(key)) models.delete(key)
  if (!model.key) return model.value
  if ('value' in model) models.set(model.key, model.value)
  return models.get(model.key)
}

/** What a plugin throws may itself throw when it is read. */
function textOf(error: unknown): string {
  try {
    return String(types.isNativeError(error) ? error.message : messageOf(error)).slice(
      0,
      MOST_MESSAGE_CHARACTERS,
    )
  } catch {
    return 'it threw something that is not an error.'
  }
}

// The event loop never turns, so nothing that a plugin leaves for later can run.
for (;;) {
  // Adopting copies the typed arrays.
  const request = adopted(decode(readFrame(), (window) => window) as Request)
  try {
    tell({ kind: 'done', output: answer(request) })
  } catch (error) {
    tell({ kind: 'failed', text: textOf(error) })
  }
}
