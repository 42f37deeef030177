// Puts on disk what a practice leaves: attempts in each player's journal, and whatever it takes to go on.
import type { Practice, Step } from '../../../../rules/practice/drills/practice'
import type { PracticeRecord } from '../../../../rules/practice/drills/records'
import { grouped } from '../../../../rules/practice/coach/tally'
import { isSomebody, playerKey } from '../../../../rules/records/names'
import type { Core } from '../../../app/core'
import { logErrors } from '../../../app/log/log-errors'
import { playerFolder, practiceFile } from './journal-files'
import type { Players, Profile } from './players'
import { resultsOf, type UnfinishedProgrammes } from './programmes'
import { Recorder } from './recorder'
import { progressOf } from './unfinished'

export const now = (): string => new Date().toISOString()

export class Keeper {
  private readonly recorder = new Recorder()
  /** A sitting stays in the journal of the day that it began, where its corrections can find it. */
  private startedAt = now()

  constructor(
    private readonly core: Pick<Core, 'folder' | 'topics'>,
    private readonly players: Players,
    private readonly programmes: UnfinishedProgrammes,
  ) {}

  begin(practice: Practice): void {
    this.startedAt = now()
    this.recorder.drop((file) => !file.isBehind)
    if (practice.setup.trial) return
    const [first, ...rivals] = new Set((practice.programme?.goes ?? [practice.setup]).map(({ player }) => player))
    for (const rival of rivals) this.remember(rival, {})
    this.remember(first, { chosenAt: now() })
    this.keepPlace(practice)
  }

  keep(before: Practice, { practice, records }: Step): void {
    if (practice.setup.trial || (practice.run === before.run && records.length === 0)) return
    const ownerOf = (record: PracticeRecord): string => {
      if (record.type !== 'withdrawn') return record.player
      const played = before.played.find(({ attempt }) => attempt.id === record.id || attempt.run === record.id)
      return (played ?? before).setup.player
    }
    const written = [...grouped(records, ownerOf)].map(([player, own]) => {
      const file = this.recorder.add(practiceFile(this.core.folder, player, this.startedAt), own)
      return { player, file, records: own }
    })
    const { setup, programme, form } = practice
    const profile = this.players.of(setup.player).current
    const others = profile.form.filter(({ drill }) => drill !== setup.drill.id)
    this.keepPlace(
      practice,
      programme
        ? resultsOf(programme, setup, profile, now())
        : { form: [...others, { ...form, drill: setup.drill.id }] },
    )
    for (const news of written) this.core.topics.publish('drill-recorded', news)
  }

  /** A run waits for its player, but "Player 1" is somebody else next time. */
  leave({ setup: { player, trial }, programme }: Practice): void {
    if (trial) return
    if (programme) this.programmes.leave()
    else this.remember(player, { playing: null, ...(!isSomebody(playerKey(player)) && { unfinished: [] }) })
  }

  catchUp(): void {
    this.recorder.catchUp()
  }

  /** Another player's journal may hold the name in a drill's title, and is about to be rewritten. */
  release(player: string): void {
    this.recorder.drop((file) => !file.isBehind || file.path.startsWith(playerFolder(this.core.folder, player)))
  }

  remember(player: string, change: Partial<Profile>): void {
    // If it is refused it holds until the app closes, and the recorder tells of a disk that takes nothing.
    logErrors(() => this.players.of(player).change({ name: player, ...change }))
  }

  private keepPlace(practice: Practice, change: Partial<Profile> = {}): void {
    const { setup, programme } = practice
    this.remember(setup.player, {
      ...change,
      ...(!programme && progressOf(practice, this.players.of(setup.player).current, now())),
    })
    if (programme) this.programmes.keep(programme, setup)
  }
}
