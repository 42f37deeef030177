import { expect, test } from 'vitest'
import { Network, ONE } from '../../../vision/detect/network/network'
import pocket from '../../../vision/detect/network/pocket-weights.json'
import table from '../../../vision/detect/network/weights.json'
import { Random } from '../../../vision/virtual/random'

function inFloats(trained, pixels, inputSide) {
  let [levels, side] = [pixels, inputSide]
  for (const [index, { kernel, stride, dilation, inputs, outputs, values }] of trained.layers.entries()) {
    const weights = new Float32Array(new Uint8Array(Buffer.from(values, 'base64')).buffer)
    const outSide = Math.floor((side - dilation * (kernel - 1) - 1) / stride) + 1
    const from = levels
    levels = Array.from({ length: outSide * outSide * outputs }, (_, at) => {
      const [output, pixel] = [at % outputs, Math.floor(at / outputs)]
      let sum = weights[output]
      for (let tap = 0; tap < kernel * kernel; tap++) {
        const row = Math.floor(pixel / outSide) * stride + Math.floor(tap / kernel) * dilation
        const column = (pixel % outSide) * stride + (tap % kernel) * dilation
        for (let input = 0; input < inputs; input++)
          sum += from[(row * side + column) * inputs + input] * weights[(1 + tap * inputs + input) * outputs + output]
      }
      return index < trained.layers.length - 1 ? Math.max(0, sum) : sum
    })
    side = outSide
  }
  return levels
}

test.each([
  [32, table],
  [36, table],
  [28, pocket],
])('the kernel gives what the trained weights give in floats, on a patch of %i pixels', (side, trained) => {
  const random = new Random(side)
  const network = new Network(trained.layers)
  const pixels = Array.from({ length: side * side * 4 }, () => Math.round(random.normal(0.4) * ONE) / ONE)
  network.input.set(pixels.map((level) => level * ONE))
  const output = network.run(side)
  const errors = inFloats(trained, pixels, side).map((level, at) => Math.abs(level - output[at] / ONE))
  expect(Math.max(...errors)).toBeLessThan(0.05)
})
