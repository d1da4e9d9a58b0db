import { expect, test } from 'vitest'
import { Conditions, Packing } from '../../../plugins/transformations/learning/conditions'
import { PackedTable } from '../../../plugins/transformations/learning/packed-table'
import { Layer } from '../../../plugins/transformations/rules/layer'
import { inventor } from '../../support/invented'

test('conditions on several large vocabularies keep their values, and each has a slot of its own', () => {
  const { below, times } = inventor(1)
  const codes = Int32Array.from(times(3000, () => [-1, 0, 70_000][below(3)]))
  const layer = new Layer(codes, Array(70_001).fill(''))
  const offsets = [-2, -1, 0, 1, 2]
  const template = offsets.map((first) => ({ subject: '', layer, first, last: first }))
  const packing = new Packing(template, 9)
  const { width } = packing
  expect(width).toBe(5)

  const table = new PackedTable(width, 0.6)
  const counts = new Map()
  for (let start = 2; start < 2900; start += 50) {
    const places = Int32Array.from(times(50, (at) => start + at))
    const { keys, size } = new Conditions(true).at(places, packing)
    const slots = table.locate(keys, size, true)
    places.forEach((place, at) => {
      const values = offsets.map((offset) => codes[place + offset])
      expect(packing.codesOf(keys, at * width)).toEqual(values)
      counts.set(`${values}`, (counts.get(`${values}`) ?? 0) + 1)
      expect(++table.slots[slots[at] + width]).toBe(counts.get(`${values}`))
    })
  }
  expect(table.slotsFrom(1)).toHaveLength(counts.size)
})
