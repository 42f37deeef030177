// Makes programmes, and keeps what is left of them: the unfinished ones, and each player's results.
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { withoutName } from '../../../../rules/practice/coach/without-name'
import type { ProgrammeCommand, StartCommand } from '../../../../rules/practice/drills/commands'
import type { Drill } from '../../../../rules/practice/drills/drill'
import type { PracticeSetup } from '../../../../rules/practice/drills/practice'
import { contestGoes } from '../../../../rules/practice/programmes/contest'
import { BREAKS_REMEMBERED, breaksIn, ghostGoes } from '../../../../rules/practice/programmes/ghost'
import {
  hasBegun,
  newProgramme,
  programmeSchema,
  repeated,
  type Programme,
} from '../../../../rules/practice/programmes/programme'
import { skillScores, TEST_EDITION, testGoes } from '../../../../rules/practice/programmes/skills-test'
import { goDue } from '../../../../rules/practice/programmes/turns'
import { InputError } from '../../../../rules/input-error'
import { isSomebody, playerKey } from '../../../../rules/records/names'
import { logErrors } from '../../../app/log/log-errors'
import { openStored, type StoredFile } from '../../../app/storage/stored-file'
import { practiceFolder } from './journal-files'
import type { Profile } from './players'
import { hashOf } from './unfinished'

/** A test that was spread over days would not compare with one that was not. */
const WAITS_MS = 12 * 3_600_000
const MOST_WAITING = 10
/** Of a break or a run, in a session. */
const VISITS = 3

const fileSchema = z.object({
  version: z.literal(1),
  /** The latest first. `where` is a hash of the table, and `isInPlay` is true until someone leaves it. */
  unfinished: z.array(
    z.object({ where: z.string(), at: z.string(), isInPlay: z.boolean(), programme: programmeSchema }),
  ),
})
type Waiting = z.infer<typeof fileSchema>['unfinished'][number]
type Where = Pick<PracticeSetup, 'table' | 'virtual'>

const whereOf = ({ table, virtual = false }: Where): string =>
  hashOf([table.length, table.width, table.ballDiameter, virtual])

/** The ghost's layout follows the player's form, which an unfinished match has already changed. */
const planOf = ({ terms, goes }: Programme): unknown =>
  terms.kind === 'ghost'
    ? [terms.kind, goes[0].player]
    : [terms, goes.map(({ player, drill }) => [player, drill.id, drill.scoring, drill.shots])]

export function isPlayedBy({ goes }: Programme, name: string): boolean {
  return goes.some(({ player }) => playerKey(player) === playerKey(name))
}

/** Throws an InputError if a drill is missing or a player is named twice. `breaks` are the player's against the ghost. */
export function programmeFor(
  id: string,
  { player, programme: wanted }: ProgrammeCommand,
  breaks: readonly number[],
  drillFor: (named: StartCommand['drill']) => Drill,
): Programme {
  if (wanted.kind === 'test') return newProgramme(id, wanted, testGoes(player, wanted.level))
  if (wanted.kind === 'ghost') return newProgramme(id, { ...wanted, breaks }, ghostGoes(player, breaks))
  if (wanted.kind === 'session') {
    const goes = wanted.drills.map(drillFor).flatMap((drill) => repeated(drill, VISITS, [{ player, drill }]))
    return newProgramme(id, { kind: wanted.kind, title: wanted.title }, goes)
  }
  const players = [player, ...wanted.rivals]
  if (new Set(players.map(playerKey)).size < players.length)
    throw new InputError('Each player can enter a contest only once.')
  return newProgramme(id, { kind: wanted.kind }, contestGoes(players, drillFor(wanted.drill)))
}

/** What a programme, as it now stands, changes in its player's profile. */
export function resultsOf(
  programme: Programme,
  { table, virtual = false }: Where,
  profile: Profile,
  at: string,
): Partial<Profile> {
  const { id, terms, goes, byHand } = programme
  if (terms.kind === 'ghost') {
    const others = profile.ghosts.filter((match) => match.id !== id)
    return { ghosts: [...others, { id, at, virtual, breaks: breaksIn(goes) }].slice(-BREAKS_REMEMBERED) }
  }
  if (terms.kind !== 'test') return {}
  const { level } = terms
  const others = profile.tests.filter((test) => test.id !== id)
  const result = {
    id,
    at,
    edition: TEST_EDITION,
    level,
    tableLength: table.length,
    virtual,
    byHand: byHand.length,
    skills: skillScores(programme, level),
  }
  return { tests: goDue(programme) ? others : [...others, result] }
}

export class UnfinishedProgrammes {
  private readonly file: StoredFile<z.infer<typeof fileSchema>>

  constructor(dataFolder: string, warn: (message: string) => void) {
    this.file = openStored({ folder: practiceFolder(dataFolder), warn }, 'programmes.json', {
      name: 'The unfinished tests and contests',
      schema: fileSchema,
      defaults: { version: 1, unfinished: [] },
    })
  }

  /** The one that these players left unfinished at this table, or else the new one. */
  resumed(fresh: Programme, where: Where): Programme {
    const isSame = ({ programme }: Waiting): boolean => isDeepStrictEqual(planOf(programme), planOf(fresh))
    return this.waiting(where, WAITS_MS).find(isSame)?.programme ?? fresh
  }

  /** The one that was on this table when Baize closed. */
  inPlay(where: Where, withinMs: number): Programme | undefined {
    return this.waiting(where, withinMs).find(({ isInPlay }) => isInPlay)?.programme
  }

  keep(programme: Programme, where: Where): void {
    const others = this.file.current.unfinished.filter(
      (other) => other.where !== whereOf(where) || !isDeepStrictEqual(planOf(other.programme), planOf(programme)),
    )
    const own = { where: whereOf(where), at: new Date().toISOString(), isInPlay: true, programme }
    this.store(goDue(programme) && programme.goes.some(hasBegun) ? [own, ...others].slice(0, MOST_WAITING) : others)
  }

  /** "Player 1" is somebody else next time. */
  leave(): void {
    const named = this.file.current.unfinished.filter(({ programme }) =>
      programme.goes.some(({ player }) => isSomebody(playerKey(player))),
    )
    this.store(named.map((waiting) => ({ ...waiting, isInPlay: false })))
  }

  forget(name: string, others: readonly string[]): void {
    this.store(
      withoutName(name, others)(this.file.current.unfinished.filter(({ programme }) => !isPlayedBy(programme, name))),
    )
  }

  private waiting(where: Where, withinMs: number): Waiting[] {
    return this.file.current.unfinished.filter(
      (kept) => kept.where === whereOf(where) && Math.abs(Date.now() - Date.parse(kept.at)) <= withinMs,
    )
  }

  private store(unfinished: Waiting[]): void {
    // A file that the disk refuses lists itself as unsaved, and is written once the disk allows.
    if (!isDeepStrictEqual(unfinished, this.file.current.unfinished)) logErrors(() => this.file.change({ unfinished }))
  }
}
