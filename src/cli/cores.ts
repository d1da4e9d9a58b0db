import { Option } from 'commander'
import { mostThreads } from '../runner/addresses'
import { soleLender } from '../runner/pool/lending'
import { availableCores, thisThread } from '../runner/threads/cores'
import { wholeNumber } from './arguments'

export interface CoreOptions {
  readonly jobs?: number
}

export function jobsOption(): Option {
  return new Option('--jobs <n>', 'cores to use (default: all)').argParser(wholeNumber(1))
}

/** Lets long work in the command's own thread have helpers. */
export function useCores(cores = availableCores()): void {
  thisThread.lender = soleLender(Math.min(cores, mostThreads()))
}
