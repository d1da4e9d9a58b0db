// Which long jobs get the cores that no job is using.
import { sum } from '../../core/data/tally'
import type { Lender, Wish } from '../threads/cores'
import { freeMemory, memoryFor } from './memory'

export interface Loan extends Wish {
  /** The helpers that may work now. It is absent until the wish has been answered. */
  lent?: number
  /** The most that it has had. One that rests still holds its memory. */
  held: number
}

export function memoryOfLoan(loan?: Loan): number {
  return loan ? loan.held * memoryFor(loan.cells) : 0
}

/**
 * Deals out the spare cores evenly, and gives each loan's number.
 * @param spareBytes What is free beyond the estimate for all that runs, helpers included.
 */
export function dealCores(loans: readonly Loan[], spare: number, spareBytes: number): number[] {
  const dealt = loans.map(() => 0)
  for (let before = -1; sum(dealt) > before;) {
    before = sum(dealt)
    loans.forEach(({ helpers, held, cells }, at) => {
      const bytes = dealt[at] < held ? 0 : memoryFor(cells)
      if (sum(dealt) >= spare || dealt[at] === helpers || bytes > Math.max(0, spareBytes)) return
      spareBytes -= bytes
      dealt[at]++
    })
  }
  return dealt
}

/** For the only job of a process, which runs in no pool. */
export function soleLender(cores: number): Lender {
  let lent = 0
  return {
    cores,
    ask(wish) {
      const loans = wish ? [{ ...wish, held: 0 }] : []
      lent = sum(dealCores(loans, cores - 1, freeMemory() - memoryFor(wish?.cells)))
    },
    lent: () => lent,
  }
}
