import { InvalidArgumentError } from 'commander'

export interface SlurmOptions {
  readonly partition?: string
  readonly account?: string
  /** These two are for each task of the array, in Slurm's notation. */
  readonly time?: string
  readonly memory?: string
  /** The most that run at once. */
  readonly jobs?: number
}

/** The command that each task of an array runs. It is not for users. */
export const TASK_COMMAND = 'slurm-task'

const MINUTES = { m: 1, h: 60, d: 24 * 60 }

/** Slurm reads "2" and "2:00" as two minutes, which is seldom meant, so those are refused. */
export function timeLimit(text: string): string {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([mhd])$/.exec(text.toLowerCase()) ?? []
  if (Number(amount) > 0) return String(Math.ceil(Number(amount) * MINUTES[unit as 'm']))
  if (/^(\d+:\d\d:\d\d|\d+-\d\d?(:\d\d){0,2})$/.test(text)) return text
  throw new InvalidArgumentError('Give a time such as 30m, 2h, 1d or 02:30:00.')
}

/** Slurm reads "8" as megabytes, so a unit is needed. */
export function memorySize(text: string): string {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([MGT])(?:I?B)?$/.exec(text.toUpperCase()) ?? []
  if (Number(amount) > 0) return `${Math.ceil(Number(amount) * 1024 ** 'MGT'.indexOf(unit))}M`
  throw new InvalidArgumentError('Give a size such as 500M or 8G.')
}
