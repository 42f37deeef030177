import { expect, test } from 'vitest'
import { TableCropper } from '../../../renderer/replay/crop'
import { Camera } from '../../../vision/camera'
import { DEFAULT_ENCODING, frameBytes, frameFromPlanes } from '../../../vision/frame'
import * as rigs from '../../../vision/virtual/rigs'

const RIGS = Object.entries(rigs).filter(([, rig]) => rig.camera)
const LIT = 200

test.each(RIGS.flatMap(([name, rig]) => [0, 1].map((shift) => [name, shift, rig])))(
  '%s, with chroma shift %d, keeps the whole table and nothing beyond its rails',
  (_name, chromaShift, rig) => {
    const format = { width: rig.camera.width, height: rig.camera.height, chromaShift, encoding: DEFAULT_ENCODING }
    const cropper = new TableCropper(rig, format)
    const picture = new Uint8Array(frameBytes(format)).fill(LIT)
    const { luma, cb, cr, width, height } = frameFromPlanes(
      new Uint8Array(cropper.apply(picture.buffer)),
      cropper.format,
      0,
    )
    const { left, top } = cropper.crop
    const camera = new Camera(rig)
    const lit = { inside: new Set(), outside: new Set() }
    for (let v = 0; v < format.height; v += 6) {
      for (let u = 0; u < format.width; u += 6) {
        const { x, y } = camera.toTable({ u, v }, 45)
        const beyondMm = Math.max(Math.abs(x) - rig.table.length / 2, Math.abs(y) - rig.table.width / 2)
        const [column, row] = [u - left, v - top]
        const chroma = (row >> chromaShift) * (width >> chromaShift) + (column >> chromaShift)
        const isCut = column < 0 || row < 0 || column >= width || row >= height
        const seen = isCut ? '16 128 128' : `${luma[row * width + column]} ${cb[chroma]} ${cr[chroma]}`
        if (beyondMm < 90) lit.inside.add(seen)
        if (beyondMm > 170) lit.outside.add(seen)
      }
    }
    expect(lit).toEqual({ inside: new Set([`${LIT} ${LIT} ${LIT}`]), outside: new Set(['16 128 128']) })
    expect(width * height).toBeLessThan(format.width * format.height)
  },
)
