// An Uno in avr8js, with three MAX7219s on its SPI bus and buttons on its pins.
import * as avr from 'avr8js'

const HERTZ = 16e6
const CHIPS = 3
const FIRST_BUTTON_PIN = 2
const LOAD_PIN = 2
const FACES = {
  ...{ abcdef: '0', bc: '1', abdeg: '2', abcdg: '3', bcfg: '4', acdfg: '5', acdefg: '6', abc: '7' },
  ...{ abcdefg: '8', abcdfg: '9', adef: 'C', aefg: 'F', g: '-', '': ' ' },
}

function readDigits(segments) {
  const faceOf = (bits) => FACES[[...'abcdefg'].filter((_, at) => bits & (0x40 >> at)).join('')] ?? '?'
  return segments.map((bits) => faceOf(bits) + (bits & 0x80 ? '.' : '')).join('')
}

export class Arduino {
  /** Sixteen registers for each chip, from the nearest. They keep their values when the Arduino restarts. */
  chips = Array.from({ length: CHIPS }, () => new Uint8Array(16))
  said = ''
  onSend = (_byte) => {}

  constructor(image) {
    this.image = image
    this.reset()
  }

  reset() {
    const flash = new Uint16Array(16384)
    new Uint8Array(flash.buffer).set(this.image)
    const cpu = (this.cpu = new avr.CPU(flash, 2048))
    new avr.AVRTimer(cpu, avr.timer0Config)
    this.incoming = []
    this.lampPins = new avr.AVRIOPort(cpu, avr.portCConfig)
    this.buttonPins = new avr.AVRIOPort(cpu, avr.portDConfig)
    for (let button = 0; button < 5; button++) this.hold(button, false)
    this.serial = new avr.AVRUSART(cpu, avr.usart0Config, HERTZ)
    this.serial.onByteTransmit = (byte) => {
      this.said += String.fromCharCode(byte)
      this.onSend(byte)
    }
    let shifted = []
    const spi = new avr.AVRSPI(cpu, avr.spiConfig, HERTZ)
    spi.onByte = (byte) => {
      shifted = [...shifted, byte].slice(-2 * CHIPS)
      cpu.addClockEvent(() => spi.completeTransfer(0), spi.transferCycles)
    }
    new avr.AVRIOPort(cpu, avr.portBConfig).addListener((now, before) => {
      if (!(now & ~before & (1 << LOAD_PIN)) || shifted.length < 2 * CHIPS) return
      this.chips.forEach((chip, place) => (chip[shifted.at(-2 - 2 * place) & 15] = shifted.at(-1 - 2 * place)))
    })
  }

  receive(bytes) {
    this.incoming.push(...Buffer.from(bytes))
  }

  hold(button, down) {
    this.buttonPins.setPin(FIRST_BUTTON_PIN + button, !down)
  }

  run(ms) {
    const { cpu, serial, incoming } = this
    // Vitest reaches an import through getters, which cost more than an instruction does.
    const { avrInstruction } = avr
    for (const end = cpu.cycles + (ms * HERTZ) / 1000; cpu.cycles < end;) {
      avrInstruction(cpu)
      cpu.tick()
      if (incoming.length > 0 && serial.rxEnable && !serial.rxBusy) serial.writeByte(incoming.shift())
    }
  }

  /** With the bounce of a real contact, going down and coming up. */
  press(button, heldMs = 30) {
    this.run(90)
    for (const down of [true, false, true, false, true]) {
      this.hold(button, down)
      this.run(1)
    }
    this.run(heldMs)
    for (const down of [false, true, false]) {
      this.hold(button, down)
      this.run(1)
    }
  }

  /** Left to right. A chip that is shut down, in test, decoding or scanning too few digits shows nothing useful. */
  get segments() {
    const isSetUp = (chip) => chip[12] === 1 && chip[15] === 0 && chip[9] === 0 && chip[11] === 7
    return this.chips.map((chip) => (isSetUp(chip) ? [...chip.subarray(1, 9)].reverse() : []))
  }

  get rows() {
    return this.segments.map(readDigits)
  }

  get lamps() {
    return [0, 1, 2, 3, 4].map((pin) => this.lampPins.pinState(pin) === avr.PinState.High)
  }
}
