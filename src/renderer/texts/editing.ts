// The state of the editor: the page on show, the chosen word, and the way through the text.
import {
  computed,
  inject,
  markRaw,
  provide,
  reactive,
  ref,
  shallowRef,
  watch,
  type InjectionKey,
} from 'vue'
import type { TextOverview } from '../../core/api'
import { messageOf } from '../../core/errors'
import type { Placed, Slip, TextSurvey } from '../../core/tagging/checking'
import type { FilledColumns, TextPage, TextSentence, TextToken } from '../../core/tagging/page'
import type { Correction } from '../../core/tagging/texts'
import { api } from '../api'
import { useAction, useAnswer } from '../shared/requests'
import { useWorkbench } from '../workbench'
import { isGuessed, withTyped } from './changes'
import { useTexts } from './state'

/** Sentences on a page. */
export const PAGE = 10

export type Order = 'reading' | 'helpful' | 'slips'

export interface Editing {
  readonly ids: { readonly textId: number; readonly modelId: number }
  readonly page?: TextPage
  readonly problem?: string
  readonly models: readonly FilledColumns[]
  readonly survey?: TextSurvey
  readonly isSurveying: boolean
  /** What can be typed in each column. */
  readonly completions: Readonly<Record<string, readonly string[]>>
  order: Order
  /** Those that the user has not yet dealt with. Absent until they are found. */
  readonly slips?: readonly Slip[]
  readonly isFindingSlips: boolean
  readonly chosenRow?: number
  readonly chosen?: TextToken
  readonly sentence?: TextSentence
  /** Where the keyboard is to go once the chosen word is on show. A new object asks again. */
  readonly focus?: { readonly on: 'word' | 'form' }
  /** How many words the last change was for, if it can be undone. */
  readonly undoable?: number
  choose(row: number, on?: 'word' | 'form'): void
  goTo(place: Pick<Placed, 'row' | 'sentence'>): void
  /** By a number of words or of sentences. */
  step(by: number, unit: 'word' | 'sentence'): void
  /** To the next word in the chosen order. With `tells`, it says so if there is none. */
  goOn(tells?: boolean): Promise<void>
  correct(corrections: Correction[], toLikeWords?: boolean): Promise<void>
  undo(): Promise<void>
  findSlips(): Promise<void>
}

const KEY: InjectionKey<Editing> = Symbol('editing')

export function useEditing(): Editing {
  return inject(KEY) as Editing
}

export function startEditing(text: () => TextOverview, modelId: number): Editing {
  const [workbench, texts] = [useWorkbench(), useTexts()]
  const ids = markRaw({ textId: text().id, modelId })
  const changes = ref(0)
  const others = computed(() => text().otherModels.join())
  /** Asks again after each correction, and when the models change. */
  const following = <Answer>(ask: () => Promise<Answer>): ReturnType<typeof useAnswer<Answer>> =>
    useAnswer(() => (void [changes.value, others.value], ask()))

  const { answer: page, problem } = following(() =>
    api.texts.page({ ...ids, start: texts.start, count: PAGE }),
  )
  const { answer: survey, waiting: isSurveying } = following(() => api.texts.survey(ids))
  const { answer: listed } = useAnswer(() => (void others.value, api.texts.completions(ids)))
  const typed = shallowRef<readonly Correction[]>([])
  const completions = computed(() => withTyped(listed.value ?? {}, typed.value))
  const models = computed(() => page.value?.models ?? [])
  const tokens = computed(() => page.value?.sentences.flatMap((one) => one.tokens) ?? [])

  const chosenRow = ref<number>()
  const focus = shallowRef<Editing['focus']>()
  const chosen = computed(() => tokens.value.find(({ row }) => row === chosenRow.value))
  const sentence = computed(() =>
    page.value?.sentences.find((one) => one.tokens.some(({ row }) => row === chosenRow.value)),
  )

  function choose(row: number, on: 'word' | 'form' = 'word'): void {
    chosenRow.value = row
    focus.value = { on }
  }

  function goTo({ row, sentence: at }: Pick<Placed, 'row' | 'sentence'>): void {
    texts.start = at - (at % PAGE)
    choose(row)
  }

  function step(by: number, unit: 'word' | 'sentence'): void {
    if (!page.value || !sentence.value || chosenRow.value === undefined) return
    const { number, tokens: own } = sentence.value
    const [first, last] = [own[0].row, own[own.length - 1].row]
    const row = unit === 'word' ? chosenRow.value + by : by > 0 ? last + 1 : first - 1
    const at = number - 1 + Number(row > last) - Number(row < first)
    if (at < 0 || at >= page.value.total) return
    const start = page.value.sentences.find((one) => one.number === at + 1)?.tokens[0].row
    goTo({ row: unit === 'sentence' ? (start ?? row) : row, sentence: at })
  }

  const order = ref<Order>('reading')
  /** Rows that were left or changed, and words whose fellows the survey has yet to catch up with. */
  const [passed, stale] = [reactive(new Set<number>()), new Set<string>()]
  watch(isSurveying, (isBusy) => isBusy || stale.clear())
  watch(order, () => passed.clear())
  const found = shallowRef<readonly Slip[]>()
  const dealtWith = reactive(new Set<number>())
  const slips = computed(() => found.value?.filter(({ row }) => !dealtWith.has(row)))
  const finding = useAction(async () => {
    found.value = await api.texts.slips(ids)
    dealtWith.clear()
  })

  async function next(): Promise<Pick<Placed, 'row' | 'sentence'> | undefined> {
    if (order.value === 'slips') return slips.value?.find(({ row }) => !passed.has(row))
    if (order.value === 'helpful') {
      const isFresh = ({ row, word }: Placed): boolean => !passed.has(row) && !stale.has(word)
      return survey.value?.next.find(isFresh) ?? (await api.texts.survey(ids)).next.find(isFresh)
    }
    const after = chosen.value?.row ?? (tokens.value.at(0)?.row ?? 0) - 1
    const near = tokens.value.find((token) => token.row > after && isGuessed(models.value, token))
    if (near) return { row: near.row, sentence: texts.start }
    const columns = models.value.map(({ column }) => column)
    return api.texts.nextUnsettled({ textId: ids.textId, after, columns })
  }

  async function goOn(tells = false): Promise<void> {
    if (chosenRow.value !== undefined) passed.add(chosenRow.value)
    const place = await next()
    if (place) return goTo(place)
    if (chosenRow.value !== undefined) choose(chosenRow.value)
    if (tells) workbench.message = { kind: 'notice', message: 'There is no further word to check.' }
  }

  const undoing = shallowRef<Correction[]>()
  const refusal = ref<string>()

  async function correct(corrections: Correction[], toLikeWords = false): Promise<void> {
    if (corrections.length === 0) return
    for (const { row } of corrections) {
      dealtWith.add(row)
      stale.add(tokens.value.find((token) => token.row === row)?.word ?? '')
    }
    const like = toLikeWords ? [...(page.value?.lines ?? [])] : undefined
    try {
      undoing.value = await api.texts.correct({ textId: ids.textId, corrections, like })
      for (const { row } of undoing.value) dealtWith.add(row)
      typed.value = [...typed.value, ...corrections]
      refusal.value = undefined
    } catch (error) {
      refusal.value = messageOf(error)
    }
    changes.value++
  }

  async function undo(): Promise<void> {
    const corrections = undoing.value ?? []
    await correct(corrections)
    for (const { row } of corrections) for (const rows of [dealtWith, passed]) rows.delete(row)
    undoing.value = undefined
  }

  const editing = reactive({
    ...{ ids, page, models, survey, isSurveying, completions, order, slips, focus },
    ...{ chosenRow, chosen, sentence, choose, goTo, step, goOn, correct, undo },
    problem: computed(() => problem.value ?? refusal.value ?? finding.problem.value),
    undoable: computed(() => undoing.value && new Set(undoing.value.map(({ row }) => row)).size),
    isFindingSlips: finding.waiting,
    findSlips: finding.perform,
  }) as Editing
  provide(KEY, editing)
  return editing
}
