import { InputError } from '../../errors'
import { bytesOf, checkRoom } from '../../memory'
import type { Input } from '../codec'
import { decode } from '../decode'
import { formatByExtension, FORMATS, type FormatId } from '../formats'
import { blankLines } from '../lines'
import type { Reading, SourceFile } from '../reading'
import { isToolbox, startsWithMarkers } from '../toolbox/fields'
import { refuseForeignBytes, refuseForeignText } from './foreign'
import { declaresFeatures, formatLike, guessTimblFormat, isCsvInstead, isZip } from './guess-format'
import { layoutDespite } from './guess-layout'
import type { Precedent } from './precedent'
import { formatOfSentences } from './sentence-format'
import type { Followed } from './tiers'

export interface Context {
  /** The `.names` file that came with it. */
  readonly names?: SourceFile
  readonly precedent?: Precedent
  /** What a model or a dataset was trained on. For the later files of a group it is not the precedent. */
  readonly training?: Precedent
  readonly followed?: Followed
}

/** Decodes an unpacked file, and settles its format. */
export async function openFile(
  { name: file, bytes }: SourceFile,
  chosen: Partial<Reading>,
  { names, precedent, training }: Context,
): Promise<{ input: Input; format: FormatId; encoding: string }> {
  if (bytes.length === 0) throw new InputError('the file is empty.', { file })
  if (!chosen.guessing) refuseForeignBytes({ name: file, bytes })
  const stated = chosen.format ?? (chosen.asTimbl ? undefined : formatByExtension(file))
  if (stated === 'xlsx' || (!chosen.format && isZip(bytes))) {
    return { input: { file, bytes, text: '', chosen }, format: 'xlsx', encoding: 'utf-8' }
  }
  checkRoom(2 * bytes.length, file)
  const mayBeToolbox = chosen.format ? chosen.format === 'toolbox' : !chosen.guessing
  const hasMarkers = mayBeToolbox && (chosen.format !== undefined || startsWithMarkers(bytes))
  const decoded = await decode({ name: file, bytes }, chosen.encoding, !hasMarkers)
  // Emptying a title and taking out comments each make a copy.
  checkRoom(2 * bytesOf(decoded.text), file)
  const text = blankLines(decoded.text, chosen.skipLines ?? 0)
  const declarations = names && {
    file: names.name,
    text: (await decode(names, chosen.encoding)).text,
  }
  const guess = (): FormatId => {
    if (chosen.asTimbl) return guessTimblFormat(text)
    if (declarations && declaresFeatures(declarations.text)) return 'c45'
    if (chosen.delimiter) return 'csv'
    if (precedent?.isCorpus && precedent.layouts?.[0].length === 1)
      return formatOfSentences(precedent, text)
    return formatLike(precedent?.format, text, chosen)
  }
  const corpus = chosen.tokeniser === '0.1' ? precedent : (training ?? precedent)
  const isTokenised = corpus?.isCorpus && corpus.format !== 'text'
  const knownWords = isTokenised ? corpus.columns[0].values : undefined
  const input = {
    file,
    bytes,
    text,
    encoding: decoded.encoding,
    chosen,
    names: declarations,
    knownWords,
  }
  const isMarked = hasMarkers || (mayBeToolbox && isToolbox(text))
  const format = isMarked ? 'toolbox' : stated ? trueFormat(stated, input, precedent) : guess()
  const mayBeForeign = !['flextext', 'eaf', 'vertical'].includes(format) && !chosen.format
  if (mayBeForeign && !chosen.guessing) refuseForeignText(text, file)
  return { input, format, encoding: decoded.encoding }
}

/** A file's name may be wrong. Of the user's choices only CoNLL-U is refined, by its own first line. */
function trueFormat(stated: FormatId, { text, chosen }: Input, precedent?: Precedent): FormatId {
  const isMisnamed =
    stated === 'tsv' && !chosen.format && (chosen.delimiter ?? isCsvInstead(text, chosen))
  const named = isMisnamed ? 'csv' : stated
  if (chosen.guessing || (chosen.format && stated !== 'conllu')) return named
  // Only a table is said to have a header or a delimiter.
  if (FORMATS[named].holds === 'table' && (chosen.header ?? chosen.delimiter) !== undefined)
    return named
  return layoutDespite(named, text, precedent?.format) ?? named
}
