import { viewsText } from '../../core/views/text'
import type { Unfolding } from '../../core/views/tree'
import { treeSvg } from '../../core/views/tree-svg'
import type { TreeView, View } from '../../sdk'
import { api } from '../api'

export function exportText(view: View): Promise<void> {
  return api.models.exportView({ name: view.title, extension: '.txt', content: viewsText([view]) })
}

export function exportSvg(view: TreeView, unfolding: Unfolding): Promise<void> {
  const content = treeSvg(view, unfolding)
  return api.models.exportView({ name: view.title, extension: '.svg', content })
}
