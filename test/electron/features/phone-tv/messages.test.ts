import { expect, test } from 'vitest'
import { LIMITS } from '../../../../electron/features/phone-tv/limits'
import { openTable, until } from './table'

const UNHURRIED = { messages: { burst: 1e6, perSecond: 1e-6 } }

test('a screen is sent the score and the motion, and can send nothing', async () => {
  const table = await openTable()
  const screen = await table.connect('/v1/screen')
  for (const key of ['Red', 'Black']) table.score(key)
  const motion = { balls: [{ colour: 'white', x: 1, y: 2 }], trails: [] }
  table.hall['phone-tv-motion'](motion)
  await until(() => screen.heard.at(-1)?.motion)
  expect(screen.heard[0]).toMatchObject({ type: 'welcome', version: 1 })
  expect(screen.heard.at(-1)).toEqual({ type: 'motion', motion })
  expect(screen.state().match).toMatchObject({ scores: [8, 0], remaining: 139, breakBalls: ['red', 'black'] })
  screen.send({ type: 'tap', id: '1', moment: '', command: { type: 'undo' } })
  expect(await screen.closed).toBe(4400)
  expect(table.match.view().scores).toEqual([8, 0])
})

test('a bad request is answered with its cause, and a message that is no request ends the connection', async () => {
  const table = await openTable()
  const phone = await table.phone()
  const { moment } = phone.state()
  const errorOf = async (message) => (await phone.ask(message)).error
  expect(await errorOf({ type: 'phone-tv-change', reach: 'off' })).toMatch(/^type: /)
  expect(await errorOf({ type: 'tap', command: { type: 'undo' } })).toMatch(/^moment: /)
  expect(await errorOf({ type: 'tap', moment, command: { type: 'nominate', ball: 'orange' } })).toMatch(/^command.ball/)
  const setup = { game: 'international', players: ['Home\u0007', 'Away'] }
  expect(await errorOf({ type: 'tap', moment, command: { type: 'new-match', setup } })).toMatch(/control characters/)

  for (const text of ['', '{', 'null', '[]', '{"id":{}}', Buffer.from([0xff, 0])]) {
    const other = await table.phone({ token: phone.token })
    other.socket.send(text)
    expect(await other.closed).toBe(4400)
  }
  phone.socket.send('x'.repeat(LIMITS.messageBytes + 1))
  expect(await phone.closed).toBe(1009)
})

test.each([
  ['messages', (phone) => phone.send({ type: 'drills', id: '1' }), 6],
  ['pings', (phone) => phone.socket.ping(), 6],
  ['trials', (phone) => phone.send({ type: 'try', id: '1', commands: Array(64).fill({ type: 'undo' }) }), 1],
])('too many %s end the connection', async (_what, send, times) => {
  const phone = await (await openTable({ limits: { messages: { burst: 5, perSecond: 1e-6 } } })).phone()
  for (let sent = 0; sent < times; sent++) send(phone)
  expect(await phone.closed).toBe(4429)
})

test('a slow screen skips to the latest state', async () => {
  const table = await openTable()
  const screen = await table.connect('/v1/screen')
  screen.socket.pause()
  // About 40 MB in all, several times what the system's own buffers take.
  const [updates, points] = [400, Array(200).fill({ x: 1000.123456, y: 1000.123456 })]
  const trails = Array(15).fill({ colour: 'red', points })
  for (let x = 1; x <= updates; x++) table.hall['phone-tv-motion']({ balls: [{ colour: 'white', x, y: 0 }], trails })
  table.score('Red')
  screen.socket.resume()
  await until(
    () => screen.state()?.match.break === 1 && screen.heard.some(({ motion }) => motion?.balls[0].x === updates),
  )
  expect(screen.heard.length).toBeLessThan(updates / 2)
})

test('a phone that asks and never reads is dropped', async () => {
  const long = { paths: 'x'.repeat(2 ** 19) }
  const table = await openTable({ limits: UNHURRIED, handlers: { 'read-replay': () => long } })
  const phone = await table.phone()
  phone.socket.pause()
  for (let id = 0; id < 80; id++) phone.send({ type: 'replay', id: String(id), entry: 1 })
  await until(() => !table.status().phones[0].connected)
  phone.socket.resume()
  expect(await phone.closed).toBe(1006)
})

test('a video of a phone’s own match is served in ranges, at an address that lasts only as long as its pairing', async () => {
  const video = Buffer.from('0123456789')
  const handlers = {
    'read-replay': ({ entry }) => ({ 2: { paths: [], clip: { from: 4 } }, 3: { paths: [] } })[entry] ?? null,
    'read-replay-video': ({ entry }) => (entry === 2 ? video : null),
  }
  const table = await openTable({ handlers })
  const phone = await table.phone()
  table.score('Red')
  const replayOf = async (entry) => (await phone.ask({ type: 'replay', entry })).value
  expect([await replayOf(3), await replayOf(4)]).toEqual([{ paths: [] }, null])
  const address = (await replayOf(2)).clip.video
  expect(address).not.toContain(phone.token)
  for (const [range, ...expected] of [
    [undefined, 200, undefined, '0123456789'],
    ['bytes=0-1', 206, 'bytes 0-1/10', '01'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=8-99', 206, 'bytes 8-9/10', '89'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['nonsense', 200, undefined, '0123456789'],
    ['bytes=0-1,4-5', 200, undefined, '0123456789'],
    ['bytes=0-', 206, 'bytes 0-9/10', '0123456789'],
  ]) {
    const { status, headers, body } = await table.get(address, range && { range })
    expect([status, headers['content-range'], String(body)]).toEqual(expected)
  }
  expect((await table.get('/v1/video/guess.mp4')).status).toBe(404)
  table.match.command({ type: 'new-match', setup: { game: 'international', players: ['Next', 'Party'] } })
  table.score('Red')
  expect(await replayOf(2)).toEqual({ paths: [] })
  await table.hall['phone-tv-revoke'](null)
  expect((await table.get(address)).status).toBe(404)
})
