import { methodsOf } from '../../exports/methods'
import { hasFinished } from '../analysis'
import type { PanelKind } from '../panel'

export const methods: PanelKind = {
  title: 'Methods',
  help: 'A paragraph for your paper on what was done, with its references.',
  draw(study) {
    if (!hasFinished(study)) return []
    return [{ ...methodsOf(study, { ...study.software, ...study.testing }), title: this.title }]
  },
}
