import { defineStore } from 'pinia'
import { reactive } from 'vue'
import type { ModelOverview } from '../../core/api'
import { questionWorded } from '../../core/questions/question'
import type { RunOverview, StudyOverview } from '../../core/studies/results'
import { api } from '../api'
import { isTrainable, trainingOf, useModels } from '../models/state'
import { useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'
import { announced } from './announced'

/** The models that answer a study's question. A study keeps none, so they are trained on all its rows. */
export const useAnswers = defineStore('answers', () => {
  const [workbench, learners, models] = [useWorkbench(), useLearners(), useModels()]
  /** The studies whose models are being trained. */
  const training = reactive(new Set<number>())

  /** Every learner has something of its own to show, but one is enough for new words or a text. */
  function runsOf(study: StudyOverview): RunOverview[] {
    const leadsTo = questionWorded(study.question)?.leadsTo
    if (!leadsTo || leadsTo === 'wug-test') return []
    const runs = study.runs.filter((run) => {
      const learner = learners.find(run.learner)
      return run.dataset === 0 && isTrainable(run) && learner && learner.proposedAs !== 'baseline'
    })
    return leadsTo === 'views' ? runs : runs.slice(0, 1)
  }

  function nameOf(study: StudyOverview, run: RunOverview): string {
    return `${run.label} for “${study.name}”`
  }

  /** The latest, since a name that is taken gets a number. */
  function modelOf(study: StudyOverview, run: RunOverview): ModelOverview | undefined {
    return models.all.findLast(
      ({ name, datasetId, originalId }) =>
        name.startsWith(nameOf(study, run)) &&
        datasetId === study.datasets[0].datasetId &&
        originalId === undefined,
    )
  }

  /** One at a time, until one is cancelled. A learner that fails does not keep the others from training. */
  async function train(study: StudyOverview, runs = runsOf(study)): Promise<void> {
    const { file } = workbench.project ?? {}
    training.add(study.id)
    for (const run of runs) {
      if (workbench.project?.file !== file) break
      const request = { ...trainingOf(study, run), name: nameOf(study, run) }
      try {
        if ((await api.models.train(request)) === undefined) break
      } catch (error) {
        workbench.complain(error)
      }
    }
    training.delete(study.id)
  }

  async function trainFor(studyId: number): Promise<void> {
    await train(await announced(() => workbench.studies.find(({ id }) => id === studyId)))
  }

  return { training, runsOf, modelOf, train, trainFor }
})
