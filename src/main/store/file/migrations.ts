import first from './formats/1.sql?raw'
import second from './formats/2.sql?raw'
import third from './formats/3.sql?raw'
import fourth from './formats/4.sql?raw'
import fifth from './formats/5.sql?raw'

/**
 * Migration n takes a project from format n − 1 to format n. Once released, a migration never
 * changes. docs/contributing/project-file.md describes the tables.
 */
export const MIGRATIONS: readonly string[] = [first, second, third, fourth, fifth]
