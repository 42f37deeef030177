import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LOW_END_720P } from '../../vision/virtual/rigs'
import { startOnvifCamera } from '../electron/features/cameras/onvif-camera'
import { PASSWORD, startCable, startRtspServer } from '../electron/media/network/stand-ins'
import { expect, test } from './baize'
import { convert, drawRack } from './footage'

const health = ({ page }, part) =>
  page.evaluate(async (part) => (await window.baize.request('topic', 'health')).value[part]?.summary, part)

async function openCameraTab(baize) {
  await baize.press('Settings')
  await baize.page.getByRole('radio', { name: 'Camera', exact: true }).check()
}

test('a network camera is found, a USB camera joins it, and either can watch alone', async ({ launch, home }) => {
  const options = ['-vf', 'loop=4:4', '-r', '10', '-g', '5', '-preset', 'ultrafast', '-crf', '18']
  const low = convert(drawRack(home, LOW_END_720P, 'low'), join(home, 'low.mp4'), ...options)
  const server = await startRtspServer({ main: low })
  const cable = await startCable(server.port)
  const onvif = await startOnvifCamera(PASSWORD, cable.port)
  const probeAt = process.env.BAIZE_ONVIF_PROBE
  process.env.BAIZE_ONVIF_PROBE = onvif.probeAt
  try {
    // As after a restore on a new computer: the rig is known, and the password is not.
    const camera = { id: `rtsp://admin:***@127.0.0.1:${cable.port}/main`, label: 'Black end', rig: LOW_END_720P }
    writeFileSync(join(home, 'settings.json'), JSON.stringify({ version: 1, source: 'camera', camera }))
    const baize = await launch(
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${drawRack(home)}`,
    )
    await expect(baize.camera).toContainText('Black end: the camera refused the user name or password.')
    await openCameraTab(baize)
    await baize.press('Change camera or password')
    await baize.press(/^Network camera/)
    // The probe must go to the stand-in, and to no real network.
    expect(await baize.app.evaluate(() => process.env.BAIZE_ONVIF_PROBE)).toBe(onvif.probeAt)
    await baize.press(/^Search the network/)
    await baize.press(/^Table 2 IPC-100/)
    await baize.dialog.getByLabel('Password').fill(PASSWORD)
    await baize.press('Connect')
    await expect.poll(() => health(baize, 'camera')).toContain('"Black end" is watching.')

    await baize.page.getByRole('radio', { name: 'Second camera' }).check()
    await baize.press('Add a second camera')
    await baize.press(/Live camera/)
    await expect(baize.page.getByText('Found the table')).toBeVisible()
    await baize.press('On my right')
    await baize.press('Start without the checks')
    await expect.poll(() => health(baize, 'second-camera')).toContain('is watching.')
    await baize.press('Back')

    cable.state = 'cut'
    await expect.poll(() => health(baize, 'camera')).toContain('The other camera goes on.')
    await baize.press('Vision')
    await expect(baize.vision).toContainText('Phase: rest. 22 balls')
    await expect(baize.call).toContainText('The rack is correct.')
    await expect(baize.camera).toBeHidden()
    cable.state = 'sound'
    await expect.poll(() => health(baize, 'camera')).toContain('"Black end" is watching.')

    const decoders = ({ app }) => app.getAppMetrics().filter(({ name }) => name === 'Baize decoder').length
    await expect.poll(() => baize.app.evaluate(decoders)).toBe(1)

    const holders = readdirSync(home, { recursive: true })
      .filter((name) => /\.(json|jsonl|log)$/.test(name))
      .filter((name) => /ss(#|%23)147/.test(readFileSync(join(home, name), 'utf8')))
    expect(holders).toEqual(['camera-logins.json'])
  } finally {
    process.env.BAIZE_ONVIF_PROBE = probeAt
    for (const each of [cable, server, onvif]) each.stop()
  }
})

test('the virtual table is refereed through two low cameras', async ({ launch }) => {
  const baize = await launch('--seed=3')
  await openCameraTab(baize)
  const hang = (camera, mount) =>
    baize.page
      .getByRole('radiogroup', { name: `${camera} virtual camera` })
      .getByLabel(mount)
      .click()
  await hang('First', 'Low, at a corner')
  await hang('Second', 'Low, at an end')
  await baize.press('Back')
  await baize.press('Other camera')
  const breakOff = async () => (await baize.view()).calls.findLast(({ type }) => type === 'stroke')
  await expect.poll(breakOff).toBeDefined()
  const { entry } = await breakOff()
  const replay = () =>
    baize.page.evaluate(async (entry) => (await window.baize.request('read-replay', { entry })).value, entry)
  await expect.poll(async () => (await replay())?.clip).toBeDefined()
  const { clip, stroke } = await replay()
  // Whichever camera filmed it, the clip opens just before the stroke by the stroke's own clock.
  expect(stroke.start - clip.from).toBeGreaterThan(0.2)
  expect(stroke.start - clip.from).toBeLessThan(0.8)
})
