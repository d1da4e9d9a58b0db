// The entry point of a sandbox: a process that runs one installed plugin, one request at a time.
import { types } from 'node:util'
import { messageOf } from '../../../../core/errors'
import { compileSparingly } from '../../../compiler'
import { MOST_MESSAGE_CHARACTERS } from '../limits'
import { decode, type Call, type Code, type Request } from '../messages'
import { callMember, membersOf } from './calls'
import { sandboxContext } from './context'
import { freshInstance, type Instance } from './modules'
import { readFrame, tell } from './pipes'
import { placeOf } from './places'
import { lockDown } from './realm'
import { watch } from './untouched'
import { startWatchdog } from './watchdog'

if (process.permission?.has('fs.write') !== false) throw new Error('The sandbox is not confined.')
startWatchdog(Number(process.argv[2]))
lockDown()
compileSparingly()

/** Each model has an instance of the plugin to itself, so that no other's data can reach it. */
interface Lodged extends Instance {
  readonly model: unknown
}

const codes = new Map<string, Code>()
const examined = new Map<string, Instance>()
const models = new Map<number, Lodged>()
/** The instance that was made to list a learner's members. It has seen no data, so it can serve once. */
let unused: { readonly code: Code; readonly instance: Instance } | undefined

function answer(request: Request): unknown {
  if (request.kind === 'load') {
    codes.set(request.code.id, request.code)
    unused = { code: request.code, instance: freshInstance(request.code) }
    return membersOf(unused.instance.learner)
  }
  const { member, made, isWatched, leavesModels } = request
  const lodged = lodgedFor(request)
  const { realm, model } = lodged
  const input = realm.adopted(request.input)
  const checkUntouched = isWatched ? watch(member, model, input) : undefined
  const output = callMember(lodged, member, model, input, sandboxContext(realm))
  checkUntouched?.()
  if (made) models.set(made, { ...lodged, model: output })
  return made && leavesModels ? undefined : output
}

/** Training, and a model that comes from outside, get a fresh instance. */
function lodgedFor({ id, model: { key, value } = {}, kept, isExamined }: Call): Lodged {
  for (const older of models.keys()) if (!kept.includes(older)) models.delete(older)
  const known = key && models.get(key)
  if (known) return known
  const code = codes.get(id)
  if (!code) throw new Error(`its plugin has not loaded "${id}".`)
  const instance = (isExamined && examined.get(id)) || takeFresh(code)
  if (isExamined) examined.set(id, instance)
  const lodged = { ...instance, model: instance.realm.adopted(value) }
  if (key) models.set(key, lodged)
  return lodged
}

function takeFresh(code: Code): Instance {
  const ready = unused?.code === code ? unused.instance : undefined
  unused = undefined
  return ready ?? freshInstance(code)
}

/** What a plugin throws may itself throw when it is read. */
function textOf(error: unknown, request: Request): string {
  try {
    if (!types.isNativeError(error))
      return String(messageOf(error)).slice(0, MOST_MESSAGE_CHARACTERS)
    // A plain error is a message for the user, whose place only the author needs.
    const isForAuthor = error.name !== 'Error' || request.kind === 'load' || request.isExamined
    const place = isForAuthor ? placeOf(String(error.stack)) : undefined
    return `${error.message}${place ? ` (${place})` : ''}`.slice(0, MOST_MESSAGE_CHARACTERS)
  } catch {
    return 'it threw something that is not an error.'
  }
}

// The event loop never turns, so nothing that a plugin leaves for later can run.
for (;;) {
  // Adopting copies the typed arrays.
  const request = decode(readFrame(), (window) => window) as Request
  try {
    tell({ kind: 'done', output: answer(request) })
  } catch (error) {
    tell({ kind: 'failed', text: textOf(error, request) })
  }
}
