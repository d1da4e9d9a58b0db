import { computed, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import {
  keyOf,
  panelsOf,
  type Dashboard,
  type DrawnPanel,
} from '../../core/reports/dashboard/drawing'
import type { DashboardSpec, PanelSpec } from '../../core/reports/panels/spec'
import type { StudyOverview } from '../../core/studies/results'
import { api } from '../api'
import { useAnswer } from '../shared/requests'
import { stateOf } from './states'

/** While a study runs, its dashboard rests this many times as long as it took to draw. */
const REST = 2

export interface ShownPanel {
  readonly spec: PanelSpec
  /** Until its new options have been drawn, as it was before. Nothing if it is new. */
  readonly drawn?: DrawnPanel
}

interface OpenDashboard {
  readonly dashboard: ShallowRef<Dashboard | undefined>
  readonly problem: Ref<string | undefined>
  readonly waiting: Ref<boolean>
  readonly spec: ComputedRef<DashboardSpec>
  readonly panels: ComputedRef<ShownPanel[]>
  change(changes: DashboardSpec): Promise<void>
}

/** A study's dashboard. A change shows at once, and is then saved and drawn. */
export function useDashboard(study: () => StudyOverview): OpenDashboard {
  const edited = shallowRef<DashboardSpec>()
  const saves = shallowRef(0)
  let restsUntil = 0
  let endRest: (() => void) | undefined
  watch(
    () => stateOf(study()),
    () => endRest?.(),
  )

  // Main describes the study anew as its jobs finish, and each time the dashboard is asked for again.
  const { answer: dashboard, ...state } = useAnswer(async () => {
    const { id: studyId, runs } = study()
    void saves.value
    if (stateOf({ runs }) === 'running') {
      await new Promise<void>((resolve) => {
        endRest = resolve
        setTimeout(resolve, restsUntil - performance.now())
      })
    }
    const start = performance.now()
    const answer = await api.results.dashboard({ studyId })
    restsUntil = performance.now() + REST * (performance.now() - start)
    return answer
  })
  const spec = computed(() => edited.value ?? dashboard.value?.spec ?? {})

  const panels = computed(() => {
    const last = dashboard.value
    if (!last) return []
    return panelsOf({ ...last, spec: spec.value }).map((panel): ShownPanel => {
      const before = panelsOf(last).find(({ id, kind }) => id === panel.id && kind === panel.kind)
      return {
        spec: panel,
        drawn: last.panels[keyOf(panel)] ?? (before && last.panels[keyOf(before)]),
      }
    })
  })

  async function change(changes: DashboardSpec): Promise<void> {
    edited.value = { ...spec.value, ...changes }
    await api.results.saveDashboard({ studyId: study().id, spec: edited.value })
    saves.value++
  }
  return { dashboard, ...state, spec, panels, change }
}
