import { readFileSync, writeSync } from 'node:fs'
import { messageOf } from '../../../core/errors'
import { counted, whole } from '../../../core/wording'
import type { Context, Settings } from '../../../sdk'
import type { SettingsByOutcome } from '../delegate'
import type { RegisteredLearner } from '../registry'
import type { Connection } from './connection'
import {
  allowanceForPart,
  MOST_LOG_CHARACTERS,
  MOST_MESSAGE_CHARACTERS,
  patienceSeconds,
} from './limits'
import type { Code, LearnerReply, Message, PartsReply, Request } from './messages'
import { checkPlain } from './plain'

/** No more than this of each wait is counted, so that a computer may sleep during a job. */
const WAIT_MS = 500
const STDERR = 2

type Ending = Extract<Message, { kind: 'done' | 'failed' | 'part' }>

interface Logged {
  characters: number
}

export function codeOf({ manifest: { id }, module }: RegisteredLearner): Code {
  return { id, module, source: readFileSync(module, 'utf8') }
}

/** Makes a request of a sandbox, and serves as the plugin's context until it has answered. */
export function converse(connection: Connection, request: Request, context?: HostContext): unknown {
  let last: Ending
  try {
    connection.send(request)
    last = serve(connection, { characters: 0 }, context)
  } catch (error) {
    // The plugin may still be running.
    connection.close()
    throw error
  }
  return outputOf(last, 'done')
}

function outputOf(last: Ending, expected: Ending['kind']): unknown {
  if (last.kind === 'failed')
    throw new Error(printable(last.text).slice(0, MOST_MESSAGE_CHARACTERS))
  if (last.kind !== expected) throw new Error('it went on after an error in context.inParts().')
  return last.output
}

/** @param logged What the whole call has logged, in its parts too. */
function serve(connection: Connection, logged: Logged, context?: HostContext): Ending {
  const seconds = patienceSeconds()
  let stalledMs = 0
  let furthest = 0
  for (let before = performance.now(); stalledMs < seconds * 1000;) {
    const message = connection.receive(WAIT_MS)
    const now = performance.now()
    stalledMs += Math.min(now - before, WAIT_MS)
    before = now
    if (!message) continue
    if (message.kind === 'done' || message.kind === 'failed' || message.kind === 'part')
      return message
    if (message.kind === 'log') logged.characters = log(message.text, logged.characters)
    else if (message.kind === 'predicting') stalledMs = 0
    else if (context) answer(connection, message, logged, context)
    else throw new Error('it used the context of an earlier call.')
    if (message.kind === 'progress' && message.share > furthest) {
      furthest = message.share
      stalledMs = 0
    }
  }
  throw new Error(
    `it made no progress for ${counted(seconds, 'second')}. If it needs longer, set KINDRED_PLUGIN_SECONDS.`,
  )
}

function answer(
  connection: Connection,
  message: Message,
  logged: Logged,
  context: HostContext,
): void {
  switch (message.kind) {
    case 'progress':
      return context.progress(message.share)
    case 'random':
      return connection.send(Float64Array.from({ length: message.count }, () => context.random()))
    case 'learner':
      return connection.send(learnerReply(context, message.id, message.settings))
    case 'parts':
      return serveParts(connection, message.count, logged, context)
    case 'note':
      if (message.text.length <= MOST_MESSAGE_CHARACTERS)
        return context.note(printable(message.text))
      throw new Error(`it gave a note of more than ${whole(MOST_MESSAGE_CHARACTERS)} characters.`)
  }
}

/** The context cuts the work, and the sandbox does each stretch that falls to this thread. */
function serveParts(
  connection: Connection,
  count: number,
  logged: Logged,
  context: HostContext,
): void {
  const parts = context.inParts(count, (start, end) => {
    connection.send({ start, end, isSent: context.isHelper === true } satisfies PartsReply)
    const output = outputOf(serve(connection, logged, context), 'part')
    return { start, output: checkPlain(output, allowanceForPart((end - start) / count)) }
  })
  connection.send({ parts } satisfies PartsReply)
}

function learnerReply(context: HostContext, id: string, chosen: Settings): LearnerReply {
  try {
    const { registered, settings } = context.choose(id, chosen)
    const { manifest, isBuiltIn } = registered
    return { code: codeOf(registered), name: manifest.name, isBuiltIn, settings }
  } catch (error) {
    return { problem: messageOf(error) }
  }
}

/** Gives the number of characters that the call has now logged. */
function log(text: string, before: number): number {
  const line = `${printable(text)}\n`
  if (before + line.length > MOST_LOG_CHARACTERS) {
    throw new Error(`it wrote more than ${whole(MOST_LOG_CHARACTERS)} characters to its log.`)
  }
  try {
    // A blocked thread's `process.stderr` writes nothing until the call is over.
    writeSync(STDERR, line)
  } catch {
    // A log that nobody reads must not fail the job.
  }
  return before + line.length
}

/** A terminal would take control characters as commands. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
}

/** A context that can also choose a learner without loading it, for a sandbox to load. */
export interface HostContext extends Context {
  /** Whether the call is a helper's, whose parts go to another thread. */
  readonly isHelper?: boolean
  choose(
    id: string,
    chosen: Settings,
  ): { registered: RegisteredLearner; settings: SettingsByOutcome }
}
