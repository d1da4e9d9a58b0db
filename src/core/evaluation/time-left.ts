import { counted } from '../wording'

/** Before this much has been seen, an estimate would be noise. */
const LEAST_SHARE = 0.02
const LEAST_MS = 1000

/** Seconds left at the pace so far, or nothing while it is too early to tell. */
export function secondsLeft(share: number, elapsedMs: number): number | undefined {
  if (share < LEAST_SHARE || elapsedMs < LEAST_MS) return undefined
  return (elapsedMs * (1 - share)) / share / 1000
}

/** "about 3 minutes left". */
export function describeTimeLeft(seconds: number): string {
  const [amount, unit] =
    seconds < 90
      ? [seconds, 'second']
      : seconds < 5400
        ? [seconds / 60, 'minute']
        : [seconds / 3600, 'hour']
  return `about ${counted(Math.max(1, Math.round(amount)), unit)} left`
}
