import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'
import { InputError, type Place } from '../errors'
import { countOf } from '../limits'
import type { SourceFile } from './reading'

export interface Decoded {
  readonly text: string
  readonly encoding: string
}

const ADVICE = {
  'windows-1252': 'Choose the encoding that the file was saved in, such as windows-1252.',
  'utf-16le': 'Save it as one of these or, if it is UTF-16 text, choose the encoding utf-16le.',
}

/** @param isStrict If not, bytes that are no UTF-8 become U+FFFD, and the caller must see to them. */
export async function decode(
  { name, bytes }: SourceFile,
  chosen = 'utf-8',
  isStrict = true,
): Promise<Decoded> {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(chosen)
  if (!encoding || encoding === 'replacement') {
    throw new InputError(
      `"${chosen}" is not an encoding that Kindred knows. Some that it does: utf-8, utf-16le, windows-1252, macintosh, shift_jis, gbk.`,
    )
  }
  if (!encoding.startsWith('utf-16') && bytes.subarray(0, 4096).includes(0)) {
    throw new InputError(
      `this is neither text nor an .xlsx workbook: it holds zero bytes. ${ADVICE['utf-16le']}`,
      { file: name },
    )
  }
  // The full library adds the large tables of the East Asian encodings.
  const Decoder =
    encoding === 'utf-8' ? TextDecoder : (await import('@exodus/bytes/encoding.js')).TextDecoder
  try {
    const fatal = isStrict || encoding !== 'utf-8'
    return { text: new Decoder(encoding, { fatal }).decode(bytes), encoding }
  } catch {
    const [before] = new Decoder(encoding).decode(bytes).split('\ufffd', 1)
    throw notText(encoding, { file: name, line: countOf(/\r\n?|\n/g, before) + 1 })
  }
}

export function notText(encoding: string, place: Place): InputError {
  return new InputError(`this is not ${encoding} text. ${ADVICE['windows-1252']}`, place)
}

/** The encoding that a message from here proposes, for the window to offer as a button. */
export function proposedEncoding(message = ''): keyof typeof ADVICE | undefined {
  const encodings = Object.keys(ADVICE) as (keyof typeof ADVICE)[]
  return encodings.find((encoding) => message.endsWith(ADVICE[encoding]))
}
