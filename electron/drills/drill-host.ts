import { randomUUID } from 'node:crypto'
import { FIRST_FORM } from '../../rules/drills/adapt'
import type { Advice } from '../../rules/drills/aids'
import { AIDS, type AidSettings, type DrillCommand } from '../../rules/drills/commands'
import type { Drill } from '../../rules/drills/drill'
import { obey } from '../../rules/drills/obey'
import { observe } from '../../rules/drills/observe'
import { currentTask, startPractice, type Practice, type Step } from '../../rules/drills/practice'
import { drillView, phaseOf } from '../../rules/drills/present'
import { InputError } from '../../rules/input-error'
import type { Core } from '../core'
import { advise } from './advise'
import { playerFolder, playerKey, practiceFile } from './journal-files'
import type { Players, Profile } from './players'
import { Recorder } from './recorder'

export type HostCore = Pick<Core, 'folder' | 'match' | 'settings' | 'topics' | 'takeTable' | 'warn'>

const ALL_FADING = Object.fromEntries(AIDS.map((aid) => [aid, 'fading'])) as AidSettings
const now = (): string => new Date().toISOString()

/** Holds the drill in play. Each attempt is on disk before anything shows it. */
export class DrillHost {
  private practice: Practice | null = null
  private aids = ALL_FADING
  private file = ''
  /** `problem` is the task and the balls that it is for. */
  private search: { readonly problem: string; advice: Advice | null } | null = null
  private readonly recorder = new Recorder()

  constructor(
    private readonly core: HostCore,
    private readonly players: Players,
  ) {
    this.publish()
  }

  start(drill: Drill, { player, trial, lesson }: Extract<DrillCommand, { type: 'start' }>): void {
    const { core } = this
    const profile = this.players.of(player).current
    const setup = { id: randomUUID().slice(-12), player, drill, table: core.match.view().table, trial, lesson }
    const virtual = core.settings.current.source === 'virtual' || undefined
    const form = trial ? undefined : profile.form.find((known) => known.drill === drill.id)
    this.practice = startPractice({ ...setup, virtual }, form ?? FIRST_FORM)
    this.aids = { ...ALL_FADING, ...profile.aids }
    this.file = practiceFile(core.folder, player, now())
    this.recorder.drop((file) => !file.isBehind)
    this.remember({ chosenAt: now() })
    core.takeTable((observation) => this.practice && this.take(observe(this.practice, observation, now())))
    this.publish()
  }

  /** Throws an InputError for a command that does not apply. */
  command(command: Exclude<DrillCommand, { type: 'start' }>): void {
    if (command.type === 'stop') return this.stop(command.keepTable)
    if (!this.practice) throw new InputError('No drill is being played.')
    if (command.type !== 'aid') return this.take(obey(this.practice, command, now()))
    this.aids = { ...this.aids, [command.aid]: command.setting }
    this.remember({ aids: this.aids })
    this.publish()
  }

  stop(keepTable = false): void {
    this.recorder.catchUp()
    if (!keepTable) this.core.takeTable(null)
    if (!this.practice) return
    this.practice = null
    this.publish()
  }

  catchUp(): void {
    this.recorder.catchUp()
  }

  /** Makes sure that nothing more is written for a player. */
  release(player: string): void {
    if (this.practice && playerKey(this.practice.setup.player) === playerKey(player)) this.stop()
    this.recorder.drop(({ path }) => path.startsWith(playerFolder(this.core.folder, player)))
  }

  private take({ practice, records }: Step): void {
    this.practice = practice
    const { player, drill, trial } = practice.setup
    if (records.length > 0 && !trial) {
      const file = this.recorder.add(this.file, records)
      const others = this.players.of(player).current.form.filter((form) => form.drill !== drill.id)
      this.remember({ form: [...others, { ...practice.form, drill: drill.id }] })
      this.core.topics.publish('drill-recorded', { player, file, records })
    }
    this.publish()
  }

  private remember(change: Partial<Profile>): void {
    if (!this.practice || this.practice.setup.trial) return
    const { player } = this.practice.setup
    try {
      this.players.of(player).change({ name: player, ...change })
    } catch (error) {
      // It holds until the app closes, and the recorder tells of a disk that takes nothing.
      console.error(error)
    }
  }

  private publish(): void {
    const { practice } = this
    this.seekAdvice(practice && phaseOf(practice) === 'ready' ? practice : null)
    this.core.topics.publish('drill', practice && drillView(practice, this.aids, this.search?.advice ?? null))
  }

  private seekAdvice(practice: Practice | null): void {
    if (!practice) return void (this.search = null)
    const { table, drill } = practice.setup
    const asked = { table, scoring: drill.scoring, task: currentTask(practice), seen: practice.seen }
    const problem = JSON.stringify(asked)
    if (this.search?.problem === problem) return
    const search: DrillHost['search'] = { problem, advice: null }
    this.search = search
    advise(asked, () => this.search === search).then((advice) => {
      search.advice = advice
      if (advice && this.search === search) this.publish()
    }, console.error)
  }
}
