import fc from 'fast-check'
import { expect, test } from 'vitest'
import { agreeingWithAny, hashesOf, typesAmong, typesOf } from '../../src/core/data/types'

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

test('what some rows have in common with others follows from the whole table', () => {
  const row = fc.tuple(fc.nat(2), fc.nat(3), fc.boolean())
  const agrees = (table: [number, number, boolean][], collides: boolean) => {
    const cells = [0, 1].map((at) => Int32Array.from(table, (own) => Number(own[at])))
    const keys = table.map(([first, second]) => `${first} ${second}`)
    const [asked, others] = [true, false].map((isAsked) =>
      Int32Array.from(table.keys()).filter((at) => table[at][2] === isAsked),
    )
    const known = new Set(Array.from(others, (at) => keys[at]))
    const hashes = hashesOf(collides ? cells.slice(1) : cells, table.length)
    expect([...agreeingWithAny(cells, hashes, asked, others)]).toEqual(
      Array.from(asked, (at) => Number(known.has(keys[at]))),
    )
    const columns = cells.map((codes) => ({ codes }))
    expect(typesAmong(typesOf(columns, table.length), others)).toBe(known.size)
  }
  const table = fc.array(row, { maxLength: 30, size: 'max' })
  fc.assert(fc.property(table, fc.boolean(), agrees), { seed: 1, numRuns: 200 })
})
