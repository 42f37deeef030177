// Runs a small convolutional network. `training/` draws the examples and trains the weights.
import { bytesOf, FIRST_FREE, loadKernel } from '../../kernel'
import compiled from './kernel.json'

export interface Layer {
  readonly kernel: number
  readonly stride: number
  readonly dilation: number
  readonly inputs: number
  /** A multiple of 8. */
  readonly outputs: number
  /** Base 64 of 32-bit floats: the biases, then the weights by row, column, input and output. */
  readonly values: string
}

/** Whole numbers are twice as quick as floats. These binary places leave room for levels up to 64, and weights up to 8. */
const PLACES = { level: 9, weight: 12 }
export const ONE = 1 << PLACES.level
/** Bytes of the kernel's memory: two buffers that the layers pass between them, and then the weights. */
const BUFFER = 256 * 1024
const ROOM_BYTES = 3 * BUFFER
const NO_FLOOR = -32768

export class Network {
  /** Write a square of pixels here, in units of `ONE`. */
  readonly input: Int16Array
  private readonly memory: ArrayBuffer
  private readonly convolve: (...values: number[]) => void
  private readonly addresses: number[] = []

  constructor(private readonly layers: readonly Layer[]) {
    const { memory, calls } = loadKernel<'convolve'>(compiled, ROOM_BYTES)
    this.memory = memory
    this.convolve = calls.convolve
    this.input = new Int16Array(memory, FIRST_FREE, BUFFER / 2)
    layers.reduce((address, layer) => this.load(layer, address), FIRST_FREE + 2 * BUFFER)
  }

  /** The last layer's pixels, which last until the next run. */
  run(inputSide: number): Int16Array {
    let side = inputSide
    let from = 0
    this.layers.forEach(({ kernel, stride, dilation, inputs, outputs }, index) => {
      const floor = index < this.layers.length - 1 ? 0 : NO_FLOOR
      this.convolve(
        FIRST_FREE + from,
        side,
        inputs,
        this.addresses[index],
        kernel,
        stride,
        dilation,
        FIRST_FREE + BUFFER - from,
        outputs,
        PLACES.weight,
        floor,
      )
      side = Math.floor((side - dilation * (kernel - 1) - 1) / stride) + 1
      from = BUFFER - from
    })
    return new Int16Array(this.memory, FIRST_FREE + from, BUFFER / 2)
  }

  /** Returns the next free address. */
  private load({ kernel, inputs, outputs, values }: Layer, address: number): number {
    const floats = new Float32Array(bytesOf(values).buffer)
    const unit = 1 << PLACES.weight
    // The half makes the kernel's shift round to the nearest.
    new Int32Array(this.memory, address, outputs).set(
      floats.subarray(0, outputs).map((bias) => (bias * ONE + 0.5) * unit),
    )
    const weights = new Int16Array(this.memory, address + 4 * outputs, kernel * kernel * inputs * outputs)
    let at = 0
    for (let group = 0; group < outputs; group += 8)
      for (let pair = 0; pair < kernel * kernel * inputs; pair += 2)
        for (let i = 0; i < 16; i++)
          weights[at++] = Math.round(unit * floats[outputs + (pair + (i & 1)) * outputs + group + (i >> 1)])
    this.addresses.push(address)
    return weights.byteOffset + weights.byteLength
  }
}
