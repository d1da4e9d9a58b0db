import { dirname, resolve } from 'node:path'
import { answerColumns, type Dataset } from '../core/data/dataset'
import { findColumn, type Sheet } from '../core/data/sheet'
import { readSource } from '../core/formats/read'
import type { Reading } from '../core/formats/reading'
import { applyRecipe, datasetOf, describeProblem, rolesOf } from '../core/recipes/apply'
import { sheetsNeeded, type Recipe } from '../core/recipes/recipe'
import type { Material, Problem } from '../core/recipes/step'
import { withVisibleSpaces } from '../core/recipes/visible-spaces'
import { sourceAt } from '../runner/files'
import { instancesToWrite } from '../runner/recipes/exporting'
import { readRecipe } from '../runner/text-files'
import { openRegistry } from './locations'
import { chosenRoles, type ReadingOptions } from './reading'
import { warn } from './terminal'

/** The recipe of `--recipe`, with the other sheets that it names by paths relative to itself. */
export class RecipeFile {
  private constructor(
    private recipe: Recipe,
    private readonly others: Readonly<Record<string, Sheet>>,
    /** The paths of the recipe and of its sheets. */
    readonly inputs: readonly string[],
  ) {}

  static async open(file: string): Promise<RecipeFile> {
    const recipe = await readRecipe({ file })
    const pathOf = (reference: string): string => resolve(dirname(file), reference)
    const others = sheetsNeeded(recipe).map(async (reference) => {
      const { sheet, warnings } = await readSource(sourceAt(pathOf(reference)))
      warn(warnings)
      return [reference, sheet] as const
    })
    const inputs = [file, ...sheetsNeeded(recipe).map(pathOf)]
    return new RecipeFile(recipe, Object.fromEntries(await Promise.all(others)), inputs)
  }

  get reading(): Partial<Reading> {
    return this.recipe.reading ?? {}
  }

  /** The recipe with its guesses, once it has made a dataset, and the sheets that it names. */
  get making(): { recipe: Recipe; others: Readonly<Record<string, Sheet>> } {
    return { recipe: this.recipe, others: this.others }
  }

  datasetFrom(sheet: Sheet, options: ReadingOptions): Dataset {
    return datasetOf(this.train(sheet), chosenRoles(sheet, options))
  }

  testSheetFrom(sheet: Sheet): Sheet {
    const { material, problems } = applyRecipe({
      recipe: this.recipe,
      others: this.others,
      sheet,
      purpose: 'test',
    })
    warnOf(problems)
    return material
  }

  /** What `convert` writes. */
  converted(source: Sheet, options: ReadingOptions): Sheet {
    const { sheet, notes } = withVisibleSpaces(this.made(source, options))
    warn(notes)
    return sheet
  }

  private made(source: Sheet, options: ReadingOptions): Sheet {
    const material = this.train(source)
    const chosen = chosenRoles(source, options)
    const tidied = material.kind === 'table' || material.kind === 'corpus'
    if (tidied && material.origin.learned.length === 0) {
      const roles = rolesOf(material, chosen)
      const answers = answerColumns(material, roles.class)
      const ignored = [...roles.ignored, ...answers].filter((name) => name !== roles.class)
      const dropped = (chosen.ignored ?? []).map((reference) => findColumn(material, reference))
      const columns = material.columns.filter((column) => !dropped.includes(column))
      return { ...material, columns, defaultRoles: { ...roles, ignored } }
    }
    const { sheet, notes } = instancesToWrite(datasetOf(material, chosen), openRegistry())
    warn(notes)
    return sheet
  }

  /** What the recipe guesses from the training data then holds for the test data too. */
  private train(sheet: Sheet): Material {
    const { material, recipe, problems } = applyRecipe({
      recipe: this.recipe,
      others: this.others,
      sheet,
    })
    this.recipe = recipe
    warnOf(problems)
    return material
  }
}

function warnOf(problems: readonly Problem[]): void {
  warn(problems.map(describeProblem))
}
