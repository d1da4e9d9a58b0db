import fc from 'fast-check'
import { expect, test } from 'vitest'
import { typesOf } from '../../src/core/data/types'

test('rows have one type just if they agree in every column, however large the codes are', () => {
  const codes = fc.constantFrom([0], [0, 1], [0, 2, 3], [1, 257], [0, 2 ** 17, 2 ** 30], [-1, 0])
  const column = codes.chain((own) =>
    fc.array(fc.constantFrom(...own), { minLength: 40, maxLength: 40 }),
  )
  const agrees = (columns: number[][]) => {
    const keys = Array.from({ length: 40 }, (_, row) => columns.map((own) => own[row]).join())
    const distinct = [...new Set(keys)]
    const given = columns.map((own) => ({ codes: Int32Array.from(own) }))
    const { typeOf, firstRows } = typesOf(given, 40)
    expect([...typeOf]).toEqual(keys.map((key) => distinct.indexOf(key)))
    expect([...firstRows]).toEqual(distinct.map((key) => keys.indexOf(key)))
    expect(given.map((own) => [...own.codes])).toEqual(columns)
  }
  fc.assert(fc.property(fc.array(column, { maxLength: 6 }), agrees), { seed: 1, numRuns: 300 })
})
