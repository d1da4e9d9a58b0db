import type { Address } from '../../../src/sdk/kernel'
import { Resident, type Workspace } from '../workspace'
import { NONE, type ValueMetric } from './value-metric'

/** A metric as the kernel has it. A search aims it there, and other code through its methods. */
export class KernelMetric implements ValueMetric {
  private readonly resident: Resident<Address>
  private value = NONE
  private heldOutLabel = NONE
  private leastDifference = 0

  constructor(
    readonly size: number,
    load: (workspace: Workspace) => Address,
  ) {
    this.resident = new Resident((workspace) => {
      const address = load(workspace)
      if (this.value !== NONE) workspace.kernel.aimMetric(address, this.value, this.heldOutLabel)
      return address
    })
  }

  get address(): Address {
    return this.resident.get()
  }

  aim(value: number, heldOutLabel: number): void {
    const { kernel } = this.resident.workspace
    this.leastDifference = kernel.aimMetric(this.address, value, heldOutLabel)
    this.value = value
    this.heldOutLabel = heldOutLabel
  }

  to(stored: number): number {
    return this.resident.workspace.kernel.difference(this.address, stored)
  }

  least(): number {
    return this.leastDifference
  }
}

/** δ is 0 for the same value and 1 for any other. */
export class Overlap extends KernelMetric {
  constructor(size: number) {
    super(size, ({ kernel }) => kernel.makeOverlap(size))
  }
}

/**
 * A metric for which the kernel asks JavaScript, and remembers the answers.
 * @param valueCount The number of values in training and the items together.
 */
export function hosted(metric: ValueMetric, valueCount: number): KernelMetric {
  return new KernelMetric(metric.size, ({ kernel, host }) =>
    kernel.makeHosted(host.metrics.push(metric) - 1, metric.size, valueCount),
  )
}
