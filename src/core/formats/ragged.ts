import { InputError, type Place } from '../errors'
import { counted } from '../wording'

export class RaggedRow extends InputError {
  constructor(found: number, expected: number, firstLine: number, place: Place) {
    super(
      `this row has ${counted(found, 'field')}, but the row on line ${firstLine} has ${expected}.`,
      place,
    )
  }
}
