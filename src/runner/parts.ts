import type { Context } from '../sdk'

/** Does some pieces of work in stretches, and gives the output of each stretch in order. */
export type InParts = Context['inParts']

export const inOnePart: InParts = (count, work) => (count > 0 ? [work(0, count)] : [])
