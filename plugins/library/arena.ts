import { withArrays, type Address, type Kernel } from '../../src/sdk/kernel'

const VECTOR_BYTES = 16
const LEAST_GROWTH = 2 ** 18

/**
 * Hands out room after a kernel's arrays, for data whose size is not known at the start. Taking
 * room may grow the memory, which replaces `kernel` and the views.
 */
export class Arena<Functions, Arrays> {
  /** Views of the whole memory, in which an address is divided by the size of an item. */
  int32: Int32Array
  float32: Float32Array
  float64: Float64Array
  /** Where the next room starts. The first is at the start of a cache line. */
  end: Address

  constructor(public kernel: Kernel<Functions, Arrays>) {
    const { buffer } = this
    this.int32 = new Int32Array(buffer)
    this.float32 = new Float32Array(buffer)
    this.float64 = new Float64Array(buffer)
    this.end = buffer.byteLength
  }

  /** Room that is all zeros. It follows the last, at a multiple of 16 bytes. */
  take(bytes: number): Address {
    const start = this.end
    this.end += VECTOR_BYTES * Math.ceil(bytes / VECTOR_BYTES)
    if (this.end > 4 * this.int32.length) this.grow()
    return start
  }

  private get buffer(): ArrayBuffer {
    return (this.kernel.functions as { memory: WebAssembly.Memory }).memory.buffer
  }

  private grow(): void {
    const size = this.buffer.byteLength
    const more = Math.max(this.end - size, LEAST_GROWTH, Math.floor(size / 2))
    const kernel = this.kernel as Kernel<Functions, Arrays & { arena: Uint8Array }>
    this.kernel = withArrays(kernel, { arena: [Uint8Array, more] } as object)
    const { buffer } = this
    this.int32 = new Int32Array(buffer)
    this.float32 = new Float32Array(buffer)
    this.float64 = new Float64Array(buffer)
  }
}
