import { expect, test } from 'vitest'
import { lookUp } from '../../../plugins/library/keys'
import { emptyNetwork, Network } from '../../../plugins/transducer/network'
import { seededRandom } from '../../../src/core/random'
import { inventor } from '../../support/invented'

const SCALE = 1.25

/** The levels of the units and the scores of the edits, by the definition. */
function plainly({ units, table, vectors, outputs }, keys) {
  const width = units + 1
  const levels = Array.from({ length: units }, (_, unit) => {
    const sum = keys.reduce((total, key) => total + vectors[lookUp(table, key) * width + unit], 0)
    return SCALE * Math.max(0, sum)
  })
  const scores = Array.from({ length: outputs.length / width }, (_, edit) =>
    levels.reduce((sum, level, unit) => sum + level * outputs[edit * width + unit], 0),
  )
  return { levels, scores }
}

const near = (numbers, digits) => Array.from(numbers, (number) => expect.closeTo(number, digits))

test.each([
  { units: 8, edits: 3, inputs: 5 },
  { units: 13, edits: 17, inputs: 42 },
  { units: 32, edits: 8, inputs: 603 },
])('$units units score and learn $edits edits from $inputs inputs by their formulas', (shape) => {
  const { units, edits, inputs } = shape
  const { below, times } = inventor(1)
  const [random, width] = [seededRandom(1), units + 1]
  const someKeys = () => Int32Array.from(times(inputs, (at) => 7919 * (10 * at + below(10))))
  const someErrors = () => Float64Array.from(times(edits, () => (below(9) - 4) / 5))
  const network = new Network(emptyNetwork(edits, units, random))
  const scores = new Float64Array(edits)
  const practise = (keys, errors) => {
    network.score(keys, inputs, SCALE, scores)
    network.learn(keys, errors, 0.5, random)
  }
  for (let step = 0; step < 12; step++) practise(someKeys(), someErrors())
  const [keys, errors] = [someKeys(), someErrors()]
  practise(keys, someErrors())

  const before = network.weights()
  const partlyNew = someKeys().with(0, -1)
  new Network(before).score(partlyNew, inputs, SCALE, scores)
  expect([...scores]).toEqual(near(plainly(before, partlyNew).scores, 10))

  const { levels } = plainly(before, keys)
  expect(levels.some((level) => level > 0) && levels.includes(0)).toBe(true)
  const blame = levels.map((level, unit) =>
    errors.reduce(
      (sum, error, edit) => sum + +(level > 0) * error * before.outputs[edit * width + unit],
      0,
    ),
  )
  const stepped = (weights, number, gradient, damping) => {
    const own = weights.subarray(number * width, (number + 1) * width)
    const squares = gradient.reduce((sum, slope) => sum + slope ** 2 / units, own[units])
    const step = (0.5 * 0.05) / Math.sqrt(squares + damping)
    return near([...gradient.map((slope, unit) => own[unit] + step * slope), squares], 4)
  }
  practise(keys, errors)
  const { vectors, outputs, table } = network.weights()
  const numbers = Array.from(keys, (key) => lookUp(table, key))
  expect([...outputs]).toEqual(
    [...errors].flatMap((error, edit) =>
      stepped(
        before.outputs,
        edit,
        levels.map((level) => error * level),
        1,
      ),
    ),
  )
  expect(numbers.flatMap((at) => [...vectors.subarray(at * width, (at + 1) * width)])).toEqual(
    numbers.flatMap((at) => stepped(before.vectors, at, blame, 0.01)),
  )
})
