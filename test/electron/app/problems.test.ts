import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { healthSchema } from '../../../electron/app/ipc/health'
import { shareHealth } from '../../../electron/features/kiosk/health-file'
import { Problems } from '../../../electron/app/problems'
import { Topics } from '../../../electron/app/topics'
import { emptyFolder } from '../folder'

let topics, problems, log
const texts = () => topics.get('problems').map(({ text }) => text)

beforeEach(() => {
  log = []
  for (const level of ['info', 'warn']) vi.spyOn(console, level).mockImplementation((text) => log.push(text))
  problems = new Problems((topics = new Topics()))
})

test('every problem is listed once, worst first, and logged as it comes and goes', () => {
  topics.report('voice', { state: 'warning', summary: 'No voice.' })
  problems.notify('Settings damaged.')
  problems.notify('Settings damaged.')
  topics.report('board', { state: 'fault', summary: 'The board is silent.' })
  topics.report('camera', { state: 'ok', summary: '30 fps.' })
  problems.stand('unsaved', { rank: 'loss', text: 'Not saved.' })
  topics.report('disk', { state: 'fault', summary: 'Not saved.' })
  problems.notify('Restored.')
  expect(texts()).toEqual(['Not saved.', 'The board is silent.', 'Restored.', 'Settings damaged.', 'No voice.'])

  for (const { id } of topics.get('problems')) problems.dismiss(id)
  expect(texts()).toEqual(['Not saved.', 'The board is silent.', 'No voice.'])
  problems.stand('unsaved', null)
  topics.report('disk', { state: 'ok', summary: 'Room.' })
  expect(texts()).toEqual(['The board is silent.', 'No voice.'])
  expect(log).toEqual(['Settings damaged.', 'Not saved.', 'Restored.', 'No longer so: Not saved.'])
})

test('a flood of notices does not push out a loss', () => {
  problems.notify('Lost.', { rank: 'loss' })
  for (let count = 0; count < 50; count++) problems.notify(`Notice ${count}.`)
  expect([texts().length, ...texts().slice(0, 2)]).toEqual([20, 'Lost.', 'Notice 49.'])
})

test('a fault that gives way to another is logged, and a new reading is not', () => {
  shareHealth({ folder: emptyFolder(), topics, onQuit: onTestFinished })
  for (const summary of ['12 frames a second.', '9.5 frames a second.', 'It is unplugged.'])
    topics.report('camera', { state: 'fault', summary })
  expect(log).toEqual(['camera is fault: 12 frames a second.', 'camera is fault: It is unplugged.'])
})

test("a part's health is cut to the length that a front desk accepts", () => {
  const topics = new Topics()
  topics.report('network', { state: 'fault', summary: `The server did not start: ${'x'.repeat(500)}` })
  expect(healthSchema.parse(topics.get('health').network).summary).toMatch(/^The server did not start: x+$/)
})
