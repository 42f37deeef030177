import { InputError } from '../../../rules/input-error'
import type { Table } from '../../../rules/table'
import { isNamedAlike } from '../../../vision/checks/realign'
import { mappingFromCorners, spanCorners, SQUARE_CORNERS, toSlide } from '../../../vision/projector/mapping'
import type { Report } from '../../../vision/projector/messages'
import type { Rig } from '../../../vision/rig'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { Payload } from '../../app/ipc/contract'
import type { Health } from '../../app/ipc/health'
import type { PROJECTOR_REQUESTS, ProjectorCorners, ProjectorDisplay, ProjectorShow } from './contract'
import { saving } from '../../app/storage/write-whole'
import { Aligner } from './aligner'
import { findDisplay } from './displays'
import { ABSENT, brokenBy, healthOf, mappingOf, NEEDS_VIRTUAL_TABLE, OFF } from './health'
import { Director } from './scene/director'
import { DARK } from './scene/scene'
import { cornersShow, patternShow, sceneShow, TYPICAL_BEAM, type Setting } from './slides'
import { openProjectorFile, type ProjectorFile } from './stored'

export interface Screens {
  list(): ProjectorDisplay[]
  /** Puts the projector's window on a display, or with null closes it. */
  showOn(id: number | null): void
}

type Services = Pick<Core, 'folder' | 'settings' | 'topics' | 'ask' | 'warn'>

const SQUARE: ProjectorCorners = { span: 'whole', corners: SQUARE_CORNERS }

/** The projector, real or virtual: which it is, how it is lined up, and what it shows. */
export class Projector {
  private readonly file: ProjectorFile
  private readonly director = new Director()
  private readonly aligners: Record<'virtual' | 'display', Aligner>
  private displays: readonly ProjectorDisplay[] = []
  private display: ProjectorDisplay | undefined
  private source: Payload<'projector-source'> = 'none'
  private trial: ProjectorCorners | null = null
  /** Why vision has stopped watching the projector. */
  private broken: string | null = null
  private rig: Rig | undefined
  private shownJson = 'null'

  readonly handlers: HandlersOf<typeof PROJECTOR_REQUESTS> = {
    'projector-choose': (output) => this.choose(output),
    'projector-calibrate': () =>
      this.change(() => {
        if (!this.inPicture) throw new InputError("To calibrate, a camera must be watching the projector's table.")
        this.aligner.calibrate()
      }),
    'projector-try-corners': (corners) => this.change(() => (this.trial = corners)),
    'projector-drop-corners': () => this.change(() => (this.trial = null)),
    'projector-keep-corners': (corners) =>
      this.change(() => {
        const { length, width, ballDiameter } = this.table
        this.trial = null
        this.aligner.align({ by: 'corners', table: { length, width, ballDiameter }, ...corners })
      }),
    'projector-source': (source) =>
      this.change(() => {
        Object.assign(this, { source, trial: null, broken: null })
        this.director.forgetSense()
        this.aligner.stop()
        this.aligner.allowAnotherTry()
        // Each virtual table comes with a projector of its own.
        this.aligners.virtual = new Aligner(null, () => {})
      }),
    'projector-report': (report) => this.change(() => this.hear(report)),
  }

  constructor(
    private readonly core: Services,
    private readonly screens: Screens,
  ) {
    this.file = openProjectorFile(core.folder)
    if (this.file.warning) core.warn(this.file.warning)
    this.aligners = { virtual: new Aligner(null, () => {}), display: this.displayAligner() }
    core.topics.watch('match', ({ cause }) => {
      if (cause === 'new-match' || cause === 'next-frame') this.aligner.allowAnotherTry()
      this.refresh()
    })
    core.topics.watch('drill', () => this.refresh())
    core.topics.watch('milestone', () => this.refresh())
  }

  /** Call whenever the displays may have changed. */
  findDisplay(): void {
    const { output, display: known } = this.file.current
    const wasThere = this.display !== undefined
    this.displays = this.screens.list()
    this.display = output === 'display' && known ? findDisplay(known, this.displays) : undefined
    if (this.display && !wasThere) this.aligner.allowAnotherTry()
    this.screens.showOn(this.display?.id ?? null)
    this.refresh()
  }

  private get aligner(): Aligner {
    return this.aligners[this.file.current.output === 'virtual' ? 'virtual' : 'display']
  }

  private get table(): Table {
    const table = this.core.topics.get('drill')?.table ?? this.core.topics.get('match')?.view.table
    if (!table) throw new InputError('There is no match yet.')
    return table
  }

  /** Whether the source is looking at the cloth that the projector lights. */
  private get inPicture(): boolean {
    if (this.file.current.output === 'virtual') return this.source === 'virtual'
    return this.display !== undefined && this.source === 'camera'
  }

  private displayAligner(): Aligner {
    return new Aligner(this.file.current.alignment, (alignment) =>
      saving("The projector's calibration", () => this.file.change({ alignment })),
    )
  }

  private choose(output: Payload<'projector-choose'>): void {
    const change = typeof output === 'number' ? this.choiceOf(output) : { output }
    this.aligner.stop()
    this.trial = null
    this.file.set(change, () => {
      this.aligners.display = this.displayAligner()
      this.aligner.allowAnotherTry()
      this.findDisplay()
    })
  }

  private choiceOf(id: number): Partial<ProjectorFile['current']> {
    const displays = this.screens.list()
    const chosen = displays.find((display) => display.id === id)
    if (!chosen) throw new InputError('That display is no longer connected.')
    const { hasConsole, ...display } = chosen
    if (hasConsole) throw new InputError('The console is on that display. Move it to another one first.')
    const { display: known, alignment } = this.file.current
    return {
      output: 'display',
      display,
      alignment: known && findDisplay(known, displays) === chosen ? alignment : null,
    }
  }

  private hear(report: Report): void {
    const { aligner, director } = this
    if (report.type === 'sense' || report.type === 'trail') director.hear(report)
    else if (report.type === 'aim') aligner.seeAim(report.aim)
    else if (report.type === 'broken') this.broken = report.cause
    else if (report.type === 'taken') this.take(report.id)
    else {
      aligner.hear(report, this.table)
      const { state, summary } = healthOf(aligner, this.table)
      if (!aligner.running && state !== 'ok') this.core.warn(summary)
    }
  }

  private take(id: number): void {
    const offer = this.director.take(id)
    if (!offer) return
    const { ask, warn } = this.core
    const refusal = offer.to === 'drill' ? ask('drill-command', offer.command) : ask('command', offer.command)
    refusal.then((reason) => reason && warn(reason), console.error)
  }

  private change(act: () => unknown): void {
    try {
      act()
    } finally {
      this.refresh()
    }
  }

  /** The pins are symmetrical, so they would not show that the camera's ends or sides have been named afresh. */
  private followRig(): void {
    const [before, rig] = [this.rig, this.core.settings.current.camera?.rig]
    this.rig = rig
    if (!before || !rig || isNamedAlike(before, rig) || this.file.current.alignment?.by !== 'camera') return
    this.file.changeQuietly({ alignment: null })
    this.aligners.display = this.displayAligner()
  }

  private refresh(): void {
    this.followRig()
    const { topics } = this.core
    const { output } = this.file.current
    const { aligner, inPicture } = this
    if (inPicture && !this.trial && !this.broken) aligner.keepUp(this.table)
    else aligner.stop()
    const shining = inPicture || this.display !== undefined
    if (!shining) {
      this.director.forgetSense()
      this.broken = null
    }
    const show = shining ? this.show() : null
    const showJson = JSON.stringify(show)
    if (showJson !== this.shownJson) {
      this.shownJson = showJson
      topics.publish('projector-slide', show?.slide ?? null)
      topics.publish('projector-show', show)
    }

    const idle: Health = { off: OFF, virtual: NEEDS_VIRTUAL_TABLE, display: ABSENT }[output]
    const health = this.broken ? brokenBy(this.broken) : shining ? healthOf(aligner, this.table) : idle
    topics.publishIfNew('projector', {
      output: output === 'display' ? (this.display?.id ?? 'absent') : output,
      displays: this.displays,
      calibration: aligner.running ? 'running' : (aligner.alignmentFor(this.table)?.by ?? 'none'),
      canCalibrate: inPicture,
      corners: this.corners(),
      health,
    })
    topics.report('projector', health)
  }

  private corners(): ProjectorCorners {
    const alignment = this.aligner.alignmentFor(this.table)
    if (alignment?.by === 'corners') return { span: alignment.span, corners: alignment.corners }
    const corners = alignment && spanCorners(this.table, 'whole').map((at) => toSlide(alignment.fit.mapping, at))
    return corners?.flat().every((share) => share >= 0 && share <= 1) ? { span: 'whole', corners } : SQUARE
  }

  private show(): ProjectorShow {
    const { aligner, inPicture, trial, table } = this
    const { topics } = this.core
    const alignment = aligner.alignmentFor(table)
    const { span, corners } = trial ?? SQUARE
    const setting: Setting = {
      table,
      mapping: alignment && !trial ? mappingOf(alignment) : mappingFromCorners(table, span, corners),
      beam: alignment?.by === 'camera' ? alignment.fit : TYPICAL_BEAM,
      virtual: this.file.current.output === 'virtual',
      inPicture,
    }
    if (this.broken) return sceneShow(setting, DARK, false)
    const view = topics.get('match')?.view
    // An uncalibrated projector stays dark, since its light could fall on the balls.
    const astray = inPicture && (!alignment || (aligner.aim !== 'true' && aligner.failure !== null))
    const pinned = inPicture && alignment?.by === 'camera' && this.director.atRest
    if (trial || aligner.running || astray || !view) {
      this.director.withdrawTargets()
      if (trial) return cornersShow(setting, span)
      if (aligner.running) return patternShow(setting, aligner.running.run, aligner.running.pattern)
      return sceneShow(setting, { ...DARK, masks: this.director.balls }, pinned)
    }
    const stage = { table, mapping: setting.mapping, watched: this.source !== 'none', touchable: inPicture }
    const scene = this.director.scene(stage, view, topics.get('drill') ?? null, topics.get('milestone') ?? null)
    return sceneShow(setting, scene, pinned)
  }
}
