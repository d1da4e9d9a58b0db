import { expect, test } from 'vitest'
import { checkedBy } from '../../../src/core/json'
import { readNumber, readNumbers } from '../../../src/core/learners/typed-numbers'
import { variationsSchema } from '../../../src/core/studies/study-file'

const ANY = { type: 'number', min: 0 } as const
const WHOLE = { type: 'integer', min: 1 } as const
const PERCENT = { type: 'number', min: 0.01, max: 100 } as const

test.each([
  ['0,5', ANY, 0.5],
  ['0,125', ANY, 0.125],
  [' 1.500 ', ANY, 1.5],
  ['1,000,000', ANY, 1e6],
  ['1e-3', ANY, 0.001],
  ['−2,5', { type: 'number' }, -2.5],
  ['12,5 %', PERCENT, 12.5],
  ['12,500', PERCENT, 12.5],
  ['１０', WHOLE, 10],
  ['1,000', WHOLE, 1000],
  ['1.000', WHOLE, 1000],
  ['1 000', WHOLE, 1000],
] as const)('“%s” is read as its writer means it', (text, expected, value) => {
  expect(readNumber(text, expected)).toEqual({ value })
})

test('a field says what it takes, and does not guess at a comma before three digits', () => {
  const fault = 'Give a whole number of 1 or more.'
  expect(readNumber('2,5', WHOLE)).toEqual({ value: 2.5, fault })
  expect(readNumber('0', WHOLE)).toEqual({ value: 0, fault })
  for (const text of ['', 'ten', '1 2', '0x10']) expect(readNumber(text, WHOLE)).toEqual({ fault })
  expect(readNumber('1,500', ANY)).toEqual({
    fault: '“1,500” may be 1500 or 1.5.',
    meanings: [1500, 1.5],
  })
})

test.each([
  ['10, 25', PERCENT, [10, 25]],
  ['10,25,50', PERCENT, [10, 25, 50]],
  ['10%;25%', PERCENT, [10, 25]],
  ['0,5', PERCENT, [0.5]],
  ['50,100', { ...PERCENT, max: 50.5 }, [50.1]],
  ['0,5 1,5', ANY, [0.5, 1.5]],
  ['0,05', ANY, [0.05]],
  ['1,3', WHOLE, [1, 3]],
  ['', ANY, []],
] as const)('the list “%s” has one meaning', (text, expected, value) => {
  expect(readNumbers(text, expected)).toEqual({ value })
})

test('a list whose comma has two meanings gets neither, and one out of bounds is named', () => {
  const doubtful = readNumbers('10,25', PERCENT)
  expect([doubtful.value, doubtful.meanings]).toEqual([undefined, [[10, 25], [10.25]]])
  expect(readNumbers('50 150', PERCENT)).toEqual({ fault: '150 is not a number from 0.01 to 100.' })
  expect(readNumbers('1 2.5', WHOLE)).toEqual({ fault: '2.5 is not a whole number of 1 or more.' })
  expect(readNumbers('1 two', WHOLE)).toEqual({ fault: 'Give numbers, with spaces between them.' })
})

test('a study file with percentages for its learning curve is told to give shares', () => {
  expect(() => checkedBy(variationsSchema, { learningCurve: [0.1, 25] }, 'study.json')).toThrow(
    'at "learningCurve" 2: give a share above 0 and up to 1, such as 0.25 for 25%.',
  )
})
