import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { nameNow, namesOf, type Named } from '../../../../rules/players/listed'
import { AID_SETTINGS, AIDS } from '../../../../rules/practice/drills/commands'
import { lessonStepSchema } from '../../../../rules/practice/drills/records'
import { runStateSchema } from '../../../../rules/practice/drills/run'
import { testResultSchema } from '../../../../rules/practice/programmes/skills-test'
import { StoredFile } from '../../../app/storage/stored-file'
import { discardUnsavedIn } from '../../../app/storage/unsaved'
import { folderKey, playerFolder, practiceFolder } from './journal-files'

const profileSchema = z.object({
  version: z.literal(1),
  name: z.string(),
  chosenAt: z.string(),
  aids: z.partialRecord(z.enum(AIDS), z.enum(AID_SETTINGS)),
  /** By drill. */
  form: z.array(z.object({ drill: z.string(), level: z.number(), success: z.number() })),
  /** Runs that were left part of the way through, the latest first. `terms` is a hash of what each was played under. */
  unfinished: z.array(z.object({ terms: z.string(), run: runStateSchema })),
  /** The drill that was on the table when Baize last saw it, and when that was. */
  playing: z
    .object({ drill: z.string(), lesson: lessonStepSchema.optional(), virtual: z.boolean(), at: z.string() })
    .nullable(),
  tests: z.array(testResultSchema),
  /** The breaks made in the latest matches against the ghost. */
  ghosts: z.array(z.object({ id: z.string(), at: z.string(), virtual: z.boolean(), breaks: z.array(z.number()) })),
})
export type Profile = z.infer<typeof profileSchema>

const FILE = 'player.json'

/** Oldest first. Of two with one id, that of the earlier list stands. */
function joined<Item extends { readonly id: string; readonly at: string }>(lists: readonly Item[][]): Item[] {
  const byId = new Map(lists.toReversed().flatMap((items) => items.map((item) => [item.id, item])))
  return [...byId.values()].sort((a, b) => a.at.localeCompare(b.at))
}

/** What is kept of each player beside their journals. */
export class Players {
  private readonly profiles = new Map<string, StoredFile<Profile>>()

  constructor(
    private readonly dataFolder: string,
    private readonly warn: (message: string) => void,
    private readonly listed: () => readonly Named[] = () => [],
  ) {}

  /** The most recently chosen first. */
  names(): string[] {
    const names = [...new Set([...this.keysOnDisk(), ...this.profiles.keys()])]
      .map((key) => this.open(key).current)
      .filter(({ name }) => name !== '')
      .sort((a, b) => b.chosenAt.localeCompare(a.chosenAt))
      .map(({ name }) => nameNow(this.listed(), name))
    return [...new Set(names)]
  }

  /** After a rename or a merge, it takes up from whichever of their names was used last. */
  of(player: string): StoredFile<Profile> {
    const own = this.open(folderKey(player))
    const all = namesOf(this.listed(), player)
      .map((name) => this.open(folderKey(name)).current)
      .sort((a, b) => b.chosenAt.localeCompare(a.chosenAt))
    if (all.length === 1) return own
    const form = new Map(all.toReversed().flatMap(({ form }) => form.map((known) => [known.drill, known])))
    own.current = {
      ...all[0],
      name: own.current.name,
      form: [...form.values()],
      tests: joined(all.map(({ tests }) => tests)),
      ghosts: joined(all.map(({ ghosts }) => ghosts)),
    }
    return own
  }

  forget(player: string): void {
    this.profiles.delete(folderKey(player))
    discardUnsavedIn(playerFolder(this.dataFolder, player))
    rmSync(playerFolder(this.dataFolder, player), { recursive: true, force: true })
  }

  private keysOnDisk(): string[] {
    try {
      return readdirSync(practiceFolder(this.dataFolder)).filter((name) => !name.includes('.'))
    } catch {
      return []
    }
  }

  private open(key: string): StoredFile<Profile> {
    const known = this.profiles.get(key)
    if (known) return known
    const profile = new StoredFile<Profile>(join(practiceFolder(this.dataFolder), key, FILE), {
      name: "A player's practice settings",
      schema: profileSchema,
      defaults: {
        version: 1,
        name: '',
        chosenAt: '',
        aids: {},
        form: [],
        unfinished: [],
        playing: null,
        tests: [],
        ghosts: [],
      },
    })
    if (profile.warning) this.warn(profile.warning)
    this.profiles.set(key, profile)
    return profile
  }
}
