import { serialize } from 'node:v8'
import { MessageChannel } from 'node:worker_threads'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { range } from '../../src/core/data/column'
import { ParcelPost } from '../../src/main/parcels'

/** Two ends of a real channel, and the size of each frame that passes. */
function connect() {
  const { port1, port2 } = new MessageChannel()
  onTestFinished(() => port1.close())
  const sizes = []
  const [near, far] = [port1, port2].map((port) => {
    const waiting = []
    const post = new ParcelPost(
      (frame) => {
        port.postMessage(frame)
        sizes.push(serialize(frame).length)
      },
      (message) => waiting.shift()(message),
    )
    port.on('message', post.receive)
    return { send: post.send, next: () => new Promise((resolve) => waiting.push(resolve)) }
  })
  return { near, far, sizes }
}

const bytesOf = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength)
const LARGE = range(0, 3_000_000)

test('a large message arrives whole, in frames of a few megabytes', async () => {
  const { near, far, sizes } = connect()
  const column = {
    codes: LARGE.subarray(5),
    values: Array.from({ length: 100_000 }, (_, at) => `form ${at}`),
    numbers: Float64Array.from(LARGE.subarray(0, 1000), Math.sqrt),
  }
  const files = Array.from({ length: 100 }, (_, at) => Buffer.alloc(100_000, at))
  near.send({ columns: [column, column], again: column.codes, files, error: new Error('kept') })
  const { columns, again, error, ...rest } = await far.next()

  expect(columns[0]).toBe(columns[1])
  expect(again).toBe(columns[0].codes)
  expect(again).toBeInstanceOf(Int32Array)
  expect(bytesOf(again).equals(bytesOf(column.codes))).toBe(true)
  expect(columns[0].values.join()).toBe(column.values.join())
  expect(columns[0].numbers).toEqual(column.numbers)
  expect(Buffer.concat(rest.files).equals(Buffer.concat(files))).toBe(true)
  expect(error).toEqual(new Error('kept'))
  expect(Math.max(...sizes)).toBeLessThan(5e6)
})

test('the event loop turns between slices, however promptly the other end answers', async () => {
  const frames = []
  let turns = 0
  const turn = () => (timer = setImmediate(() => (turns++, turn())))
  let timer = setImmediate(turn)
  onTestFinished(() => clearImmediate(timer))
  await new Promise((deliver) => {
    const near = new ParcelPost((frame) => (frames.push(turns), far.receive(frame)), deliver)
    const far = new ParcelPost((frame) => near.receive(frame), deliver)
    near.send(LARGE)
  })
  expect(frames).toHaveLength(4)
  expect(new Set(frames).size).toBe(4)
})

test('messages keep their order, while others cross them', async () => {
  const { near, far } = connect()
  const messages = [[1, LARGE], [2], [3, LARGE], [4]]
  const arriving = [near, far].map((end) => Promise.all(messages.map(end.next)))
  for (const message of messages) for (const end of [near, far]) end.send(message)
  for (const arrived of await Promise.all(arriving)) {
    expect(arrived.map(([number, large]) => [number, large?.at(-1)])).toEqual(
      messages.map(([number, large]) => [number, large?.at(-1)]),
    )
  }
})

test('any plain data beside a long array arrives as a structured clone would', async () => {
  const { near, far } = connect()
  const long = new Uint8Array(5e6)
  const anything = fc.anything({ withTypedArray: true, withMap: true, withSparseArray: false })
  await fc.assert(
    fc.asyncProperty(anything, fc.constantFrom('key', '__proto__', '0'), async (value, key) => {
      near.send({ value, owner: { [key]: long } })
      const arrived = await far.next()
      expect(arrived.value).toEqual(structuredClone(value))
      expect(Object.getOwnPropertyDescriptor(arrived.owner, key).value.length).toBe(long.length)
    }),
    { seed: 1, numRuns: 25 },
  )
})

test('what cannot be copied fails its own message and no other', async () => {
  const { near, far } = connect()
  expect(() => near.send([LARGE, () => {}])).toThrow('could not be cloned')
  near.send('next')
  expect(await far.next()).toBe('next')
})
