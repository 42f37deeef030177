// The whole loop in one process: the main process's projector, the real painter, the virtual table and vision.
import { createRequire } from 'node:module'
import { loadOpenCv } from '../../electron/cli/load-opencv'
import { MARK_FONT } from '../../renderer/features/projector/paint-marks'
import { paintSlide } from '../../renderer/features/projector/paint-slide'
import { ProjectorVision } from '../../vision/projector/projector-vision'
import { toSlide } from '../../vision/projector/mapping'
import { Tracker } from '../../vision/track/tracker'
import { optics } from '../../vision/virtual/picture/beam'
import { ceilingProjector } from '../../vision/virtual/projectors'
import { mountedRig } from '../../vision/virtual/rigs'
import { VirtualTable } from '../../vision/virtual/virtual-table'
import { inTemporaryFolder, mainProcess } from './main-process'

const cv = await loadOpenCv()
// A benchmark's bundle cannot hold a native module.
const load = createRequire(import.meta.url)
const { createCanvas, GlobalFonts } = load('@napi-rs/canvas')
const type = load.resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2')
GlobalFonts.registerFromPath(type, MARK_FONT)

/** An 8 ft table, with as many pixels to a ball as a full-size one has at 720p. */
export const SMALL = { length: 2350, width: 1168, ballDiameter: 50.8 }
export const SMALL_RIG = mountedRig({
  table: SMALL,
  width: 896,
  height: 504,
  lens: [0, -50, 2100],
  up: Math.PI / 2,
  k1: -0.02,
})

export class Loop {
  sightings = []
  canvas = createCanvas(1280, 720)
  /** Set it to change each picture on its way. */
  spoil = (frame) => frame

  constructor({ pose = {}, setup = { game: 'six-red' }, position, seenAs, ...options } = {}) {
    this.table = new VirtualTable({ rig: SMALL_RIG, reds: 6, balls: position, ...options })
    this.pose = { ...ceilingProjector(this.table.table), ...pose }
    // Only the choice of the virtual projector is stored.
    inTemporaryFolder((folder) => {
      Object.assign(this, mainProcess(folder))
      this.request('projector-choose', 'virtual')
    })
    const { table } = this.table.rig
    this.match.command(
      position
        ? { type: 'start', ...setup, table, position: { balls: position } }
        : { type: 'new-match', setup: { ...setup, table } },
    )
    this.tracker = new Tracker(seenAs ?? this.table.rig)
    this.tracker.setSecondCamera(this.table.secondRig)
    this.projectorVision = new ProjectorVision(cv, (report) => this.request('projector-report', report))
    this.request('projector-source', 'virtual')
  }

  get show() {
    return this.topics.get('projector-show')
  }

  get status() {
    return this.topics.get('projector')
  }

  get view() {
    return this.topics.get('match').view
  }

  get words() {
    return this.show.slide.marks.flatMap(({ text }) => text ?? [])
  }

  target(label) {
    return this.show.briefing.targets[this.show.labels.indexOf(label)]
  }

  hang(pose) {
    this.pose = pose
    this.shown = undefined
  }

  /** One frame. Returns what the tracker saw in it. */
  step() {
    const { show, canvas } = this
    if (show !== this.shown) {
      this.shown = show
      this.projectorVision.brief(show.briefing)
      const context = canvas.getContext('2d')
      paintSlide(context, show.slide)
      this.table.project(this.pose, context.getImageData(0, 0, canvas.width, canvas.height))
    }
    this.frame = this.spoil(this.table.nextFrame())
    const sightings = this.projectorVision.push(this.tracker, this.frame)
    for (const frame of this.table.secondFrames())
      sightings.push(...this.projectorVision.pushSecond(this.tracker, frame))
    this.sightings.push(...sightings)
    for (const sighting of sightings) this.match.observe(sighting)
    return sightings
  }

  until(done, limitS = 30) {
    const end = this.table.time + limitS
    while (!done()) {
      if (this.table.time > end)
        throw new Error(`Still waiting after ${limitS} s for ${done}: ${this.status.health.summary}`)
      this.step()
    }
    return this
  }

  roll(seconds) {
    const end = this.table.time + seconds
    return this.until(() => this.table.time >= end, Infinity)
  }

  rollOut(seconds = 1) {
    return this.until(() => !this.table.busy).roll(seconds)
  }

  calibrated() {
    return this.until(() => this.status.calibration !== 'running')
  }

  /** The farthest that light lands from where it was meant to, anywhere on the cloth that the projector reaches. */
  worstErrorMm() {
    const { length, width } = this.table.table
    const truly = (x, y, out = { x: 0, y: 0 }) => (optics(this.pose)([x, y, 0], out), out)
    let worst = 0
    for (let x = 25 - length / 2; x < length / 2 - 25; x += 50) {
      for (let y = 25 - width / 2; y < width / 2 - 25; y += 50) {
        const [here, east, north] = [truly(x, y), truly(x + 1, y), truly(x, y + 1)]
        if (Math.min(here.x, here.y) < 0 || Math.max(here.x, here.y) > 1) continue
        const [across, down] = toSlide(this.show.slide.mapping, { x, y })
        const [a, b, c, d] = [east.x - here.x, north.x - here.x, east.y - here.y, north.y - here.y]
        const [du, dv] = [across - here.x, down - here.y]
        worst = Math.max(worst, Math.hypot(d * du - b * dv, a * dv - c * du) / Math.abs(a * d - b * c))
      }
    }
    return worst
  }
}
