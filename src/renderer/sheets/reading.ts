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
  readonly form: { found?: Reading; sheets?: readonly string[]; waiting: boolean }
  /** The markers of a Toolbox file, or the tiers of an ELAN file. */
  readonly tiers?: readonly string[]
  /** Its size, for a heading. */
  readonly size: string
}

/** Reads a file again whenever the user's choices change. */
export function useReadFile(file: () => FileToRead & { datasetId?: number }): ReadFile {
  const { answer, problem, waiting } = useAnswer(() => api.data.preview(file()))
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

/** They go for good once the whole file has had its say, or is to be read in another way. */
function useFirstRows(
  file: () => FileToRead & { datasetId?: number },
  whole: () => unknown,
): ShallowRef<FirstRows | undefined> {
  const rows = shallowRef<FirstRows>()
  const { ticket, reading, datasetId } = file()
  // A test file's columns take their names from the training data.
  if (datasetId !== undefined) return rows
  let isOver = false
  watch([whole, file], () => ([isOver, rows.value] = [true, undefined]), { once: true })
  api.data.firstRows({ ticket, reading }).then(
    (first) => (rows.value = isOver ? undefined : first),
    // Reading the whole file says what is wrong with it.
    () => undefined,
  )
  return rows
}
