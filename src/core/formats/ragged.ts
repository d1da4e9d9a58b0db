import { InputError, type Place } from '../errors'
import { counted } from '../wording'

export function raggedRow(found: number, expected: number, firstLine: number, place: Place): Error {
  return new InputError(
    `this row has ${counted(found, 'field')}, but the row on line ${firstLine} has ${expected}.`,
    place,
  )
}
