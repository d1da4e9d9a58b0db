import type { Command } from 'commander'
import type { RecipeFile } from './recipe'

export interface RecipeOption {
  readonly recipe?: string
}

export function addRecipeOption(command: Command): Command {
  return command.option('--recipe <file>', 'make instances from words or text by this recipe')
}

/** Recipe code is loaded only when there is a recipe. */
export async function chosenRecipe({ recipe }: RecipeOption): Promise<RecipeFile | undefined> {
  return recipe === undefined ? undefined : (await import('./recipe')).RecipeFile.open(recipe)
}
