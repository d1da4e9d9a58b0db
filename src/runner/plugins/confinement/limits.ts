// What an installed plugin may use and give. docs/plugin-safety.md states the same figures.
import { totalmem } from 'node:os'
import { InputError } from '../../../core/errors'
import type { Member } from './messages'

export const MOST_MODEL_MEGABYTES = 1000
const MOST_ANSWER_MEGABYTES = 200
export const MOST_SUMMARY_MEGABYTES = 10
export const MOST_DEPTH = 1000
/** Of one note or error message. */
export const MOST_MESSAGE_CHARACTERS = 2000
/** In one call. */
export const MOST_LOG_CHARACTERS = 100_000

/** How large something that a plugin gives may be, and what to call it. */
export interface Allowance {
  readonly noun: string
  readonly megabytes: number
}

export function allowanceFor(member: Member): Allowance {
  if (member === 'train' || member === 'withRules' || member === 'withExamples')
    return { noun: 'model', megabytes: MOST_MODEL_MEGABYTES }
  if (member === 'summarise') return { noun: 'summary', megabytes: MOST_SUMMARY_MEGABYTES }
  return member.includes('predict')
    ? { noun: 'list of predictions', megabytes: MOST_MODEL_MEGABYTES }
    : { noun: 'answer', megabytes: MOST_ANSWER_MEGABYTES }
}

/** The parts that helpers send may together be as large as a model. */
export function allowanceForPart(share: number): Allowance {
  return { noun: 'part', megabytes: share * MOST_MODEL_MEGABYTES }
}

export function memoryMegabytes(): number {
  return chosen('KINDRED_PLUGIN_MEGABYTES', Math.min(4000, Math.floor(totalmem() / 2e6)))
}

/** How long a call may go without getting any further. */
export function patienceSeconds(): number {
  return chosen('KINDRED_PLUGIN_SECONDS', 600)
}

function chosen(variable: string, usual: number): number {
  const value = Number(process.env[variable] || usual)
  if (Number.isInteger(value) && value > 0) return value
  throw new InputError(`${variable} takes a whole number of 1 or more.`)
}
