/** A longer copy, with zeros at its end. */
export function enlarged<Numbers extends Int32Array | Float32Array>(
  numbers: Numbers,
  length: number,
): Numbers {
  const larger = new (numbers.constructor as new (length: number) => Numbers)(length)
  larger.set(numbers)
  return larger
}
