import { DEFAULT_ENCODING, yuvFrame, type YuvFrame, type FrameFormat } from '../../frame'
import type { Rig } from '../../rig'
import { backdropFor, type Backdrop } from './backdrop'
import { ballSprites } from './ball-sprite'
import { Beam, type Projector, type SlideImage } from './beam'
import { Chip } from './chip'
import { Gain } from './gain'
import { limbSprites } from './limb-sprite'
import type { Look } from './look'
import type { Limb, Scene, SceneBall } from './scene'
import { Sensor } from './sensor'
import { TILE_PX, tileColumns } from './square'
import { Tile, type Sprite } from './tile'

/** Draws scenes through a rig's camera, repainting only the tiles in which something changed. */
export class Painter {
  private readonly backdrop: Backdrop
  private readonly tile: Tile
  private readonly clean: YuvFrame
  private readonly sensor?: Sensor
  private readonly gain?: Gain
  private readonly stale = new Set<number>()
  private beam?: Beam
  /** The sprites now in the picture, by a description of the thing that each draws. */
  private shown = new Map<string, readonly Sprite[]>()

  constructor(
    rig: Rig,
    private readonly look: Look,
    seed: number,
  ) {
    const { width, height } = rig.camera
    const format: FrameFormat = { width, height, chromaShift: 1, encoding: DEFAULT_ENCODING }
    this.backdrop = backdropFor(rig, look)
    const chip = new Chip(format)
    this.tile = new Tile(this.backdrop, chip)
    const { noise, flicker, sharpening, shakePx, compression } = look
    const isNoisy = noise || flicker || sharpening || shakePx || compression
    const hunts = look.exposureHunt || look.exposureStep || look.balanceHunt || look.bands || look.haze
    this.clean = chip.blankFrame()
    if (isNoisy) this.sensor = new Sensor(chip, this.clean, look, seed)
    if (hunts) this.gain = new Gain(chip, look, seed)
    for (let index = 0; index < tileColumns(width) * Math.ceil(height / TILE_PX); index++) this.stale.add(index)
  }

  /** From the next frame on, this picture is thrown on the table. */
  project(projector: Projector, image: SlideImage): void {
    if (this.beam?.projector !== projector) {
      for (const index of this.beam?.litTiles() ?? []) this.stale.add(index)
      this.beam = new Beam(projector, this.backdrop.view)
    }
    for (const index of this.beam.show(image)) this.stale.add(index)
  }

  /** The next call draws over the frame's pixels. */
  draw(scene: Scene, t: number): YuvFrame {
    this.show([...scene.balls, ...scene.limbs])
    if (this.stale.size > 0) this.repaint()
    const frame = this.sensor?.read(t) ?? yuvFrame(this.clean, this.clean, t)
    return this.gain?.apply(frame) ?? frame
  }

  private show(things: readonly (SceneBall | Limb)[]): void {
    const { view } = this.backdrop
    const before = this.shown
    this.shown = new Map()
    for (const thing of things) {
      const key = JSON.stringify(thing)
      let sprites = before.get(key)
      if (!sprites) {
        sprites = 'path' in thing ? ballSprites(view, this.look.cloth, thing) : limbSprites(view, thing)
        this.markStale(sprites)
      }
      this.shown.set(key, sprites)
    }
    for (const [key, sprites] of before) if (!this.shown.has(key)) this.markStale(sprites)
  }

  private markStale(sprites: readonly Sprite[]): void {
    for (const sprite of sprites) for (const index of sprite.tiles) this.stale.add(index)
  }

  private repaint(): void {
    const work = new Map<number, Sprite[]>()
    for (const index of this.stale) work.set(index, [])
    for (const sprite of [...this.shown.values()].flat().sort((a, b) => a.layer - b.layer)) {
      for (const index of sprite.tiles) work.get(index)?.push(sprite)
    }
    for (const [index, sprites] of work) {
      this.tile.load(index)
      for (const sprite of sprites) sprite.paint(this.tile)
      this.beam?.shine(this.tile, index)
      this.tile.store(this.clean, this.look)
      this.sensor?.changed(index)
    }
    this.stale.clear()
  }
}
