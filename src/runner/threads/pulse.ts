// Work that is shared has no event loop, so a learner's reports of progress are its only clock.
const listeners: (() => void)[] = []

export function pulse(): void {
  for (let at = 0; at < listeners.length; at++) listeners[at]()
}

/** Calls the listener at each pulse for as long as the work lasts. */
export function listening<Result>(listener: () => void, work: () => Result): Result {
  listeners.push(listener)
  try {
    return work()
  } finally {
    listeners.pop()
  }
}
