import { computed, reactive, shallowRef, watch, type ShallowRef } from 'vue'
import type { FileToRead } from '../../core/api/data'
import type { FirstRows, SourcePreview } from '../../core/formats/read/preview'
import type { Reading } from '../../core/formats/reading'
import { counted } from '../../core/wording'
import { api } from '../api'
import { useAnswer } from '../shared/requests'

export interface ReadFile {
  readonly preview?: SourcePreview
  /** Of a large file, until it has first been read whole. */
  readonly firstRows?: FirstRows
  readonly problem?: string
  readonly waiting: boolean
  /** What `ReadingForm` shows. */
  readonly form: { found?: Reading; sheets?: readonly string[]; problem?: string; waiting: boolean }
  /** The markers of a Toolbox file, or the tiers of an ELAN file. */
  readonly tiers?: readonly string[]
  /** Its size, for a heading. */
  readonly size: string
}

/** A test file names its dataset, and a text to tag its model. */
type Request = FileToRead & { datasetId?: number; modelId?: number }

/** Reads a file again whenever the user's choices change. */
export function useReadFile(file: () => Request): ReadFile {
  const { answer, problem, waiting } = useAnswer(() => {
    const { modelId, ...request } = file()
    return modelId ? api.texts.preview({ modelId, file: request }) : api.data.preview(request)
  })
  const firstRows = useFirstRows(file, () => answer.value ?? problem.value)
  // A file's other sheets or tiers stay on offer when one of them cannot be read.
  const sheets = computed<readonly string[] | undefined>((earlier) =>
    answer.value ? answer.value.sheets : earlier,
  )
  const tiers = computed<readonly string[] | undefined>((earlier) =>
    answer.value ? answer.value.tiers : earlier,
  )
  const form = computed(() => ({
    found: answer.value?.reading,
    sheets: sheets.value,
    problem: problem.value,
    waiting: waiting.value,
  }))
  const size = computed(() => {
    if (waiting.value) return 'Reading…'
    if (!answer.value) return 'It cannot be read like this.'
    const { rows, columns } = answer.value
    return `${counted(rows, 'row')} · ${counted(columns.length, 'column')}`
  })
  return reactive({ preview: answer, firstRows, problem, waiting, form, tiers, size })
}

/** A file with further choices for reading it. Typed text has none. */
export function withReading<Given extends string | FileToRead | undefined>(
  given: Given,
  choice: Partial<Reading>,
): Given {
  return typeof given === 'object' ? { ...given, reading: { ...given.reading, ...choice } } : given
}

/** They go for good once the whole file has had its say, or is to be read in another way. */
function useFirstRows(
  file: () => Request,
  whole: () => unknown,
): ShallowRef<FirstRows | undefined> {
  const rows = shallowRef<FirstRows>()
  const { ticket, reading, datasetId, modelId } = file()
  // The columns of a test file or a text take their names from the training data.
  if (datasetId ?? modelId) return rows
  let isOver = false
  watch([whole, file], () => ([isOver, rows.value] = [true, undefined]), { once: true })
  api.data.firstRows({ ticket, reading }).then(
    (first) => (rows.value = isOver ? undefined : first),
    // Reading the whole file says what is wrong with it.
    () => undefined,
  )
  return rows
}
