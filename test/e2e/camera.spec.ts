import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './baize'
import { convert, drawRack } from './footage'
import { storeSettings } from './kiosk-table'

const STAND_IN = '--use-fake-device-for-media-stream'

const filming = (clip) => [STAND_IN, `--use-file-for-fake-video-capture=${clip}`]
const storedCamera = (home) => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8')).camera

async function chooseCamera(baize) {
  await baize.press(/^Source:/)
  await baize.press(/Live camera/)
}

async function setUp(baize) {
  await baize.press('Set up your table')
  await baize.press(/Live camera/)
  await expect(baize.page.getByText('Found the table')).toBeVisible()
}

/** The stand-in camera has no plug, so this ends its track and takes it off the list of devices. */
function fitPlug() {
  const devices = navigator.mediaDevices
  const [open, list] = [devices.getUserMedia.bind(devices), devices.enumerateDevices.bind(devices)]
  let stream
  devices.getUserMedia = async (wanted) => (stream = await open(wanted))
  window.plugIn = () => void (devices.enumerateDevices = list)
  window.unplug = () => {
    devices.enumerateDevices = async () => []
    stream.getVideoTracks()[0].stop()
  }
}

test('the guided set-up measures the picture and the balls, and a moved camera is followed', async ({
  launch,
  home,
}) => {
  const clip = drawRack(home)
  let baize = await launch(...filming(clip))
  await setUp(baize)
  await baize.press('On my right')
  await baize.press('Next: the view')
  await expect(baize.page.getByText('This camera sees the whole table well.')).toBeVisible()
  await baize.press('Next: check the picture')
  const finding = (name) => baize.page.getByRole('listitem', { name })
  await expect(finding('Ball size')).toContainText(/Good17 pixels/)
  await expect(finding('Light')).toContainText('Good')
  await expect(finding('Blur')).toContainText('Edges')
  await expect(finding('Frame rate')).toContainText(/\d+ a second/)
  await baize.press('Next: check the balls')
  await expect(baize.page.getByText('All 22 balls are found and rightly named')).toBeVisible()
  await expect(baize.page.getByText('Baize has learned the colours of this set.')).toBeVisible()
  await baize.press('Next: the trial')
  await baize.press('Finish without the trial')
  await baize.press('Set a PIN')
  await expect(baize.group('Choose 4 to 8 digits')).toBeFocused()
  await baize.press('Close')
  await expect(baize.call).toContainText('The rack is correct.')
  const { colours } = storedCamera(home).rig
  expect(colours.blue.hue).toBeLessThan(colours.red.hue - 90)
  const [u, v] = storedCamera(home).rig.camera.corners['black-left']

  const knocked = convert(clip, join(home, 'knocked.mjpeg'), '-vf', 'crop=1270:714:0:0,pad=1280:720:10:6', '-q:v', '3')
  baize = await launch(...filming(knocked))
  await baize.press(/^Vision/)
  await expect(baize.vision).toContainText('22 balls')
  const moved = storedCamera(home).rig.camera.corners['black-left']
  expect(Math.hypot(moved[0] - u - 10, moved[1] - v - 6)).toBeLessThan(1.5)
  expect(storedCamera(home).rig.colours).toEqual(colours)
})

test('while a camera is unplugged the match is scored by hand, and it comes back unaided', async ({ launch, home }) => {
  const baize = await launch(...filming(drawRack(home)))
  await baize.page.evaluate(fitPlug)
  await setUp(baize)
  await baize.press('On my right')
  await baize.press('Start without the checks')
  await baize.press('Not now')
  await expect(baize.call).toContainText('The rack is correct.')

  await baize.page.evaluate(() => window.unplug())
  await expect(baize.camera).toContainText('is missing')
  const keypad = baize.page.getByRole('region', { name: 'Score by hand' })
  await baize.press('Red', keypad)
  await baize.press('Black', keypad)
  await expect(baize.scores).toHaveText(['8', '0'])

  await baize.page.evaluate(() => window.plugIn())
  const difference = baize.page.getByRole('region', { name: /racked|that the score does not/ })
  await expect(difference).toBeVisible()
  await expect(baize.button('Adjust set-up')).toBeVisible()
  await expect(baize.scores).toHaveText(['8', '0'])
})

test('a camera is read through getUserMedia, and remembered with its rig', async ({ launch, footage, home }) => {
  storeSettings(home)
  const flags = filming(footage.camera)
  let baize = await launch(...flags)
  await chooseCamera(baize)
  await baize.openRig(footage.rig)
  await expect(baize.page.getByText('Opened rig.json')).toBeVisible()
  await baize.press('On my right')
  await baize.press('Start without the checks')
  await baize.press('Not now')
  await baize.press(/^Vision/)
  // The clip goes round and round, and refereeing may begin anywhere in it, so the score is not known.
  await expect(baize.vision).toContainText('red potted middle-left')
  await expect(baize.call).toContainText('a red')

  baize = await launch(...flags)
  await expect(baize.button('Adjust set-up')).toBeVisible()
  await baize.press(/^Vision/)
  await expect(baize.vision).toContainText(/Phase: rest\. [89] balls/)
})

test('a camera that is missing or refused is named as such, and the score stays', async ({ launch, home }) => {
  copyFileSync(join(import.meta.dirname, '../electron/app/storage/settings-v1.json'), join(home, 'settings.json'))
  const baize = await launch(STAND_IN)
  await expect(baize.camera).toContainText('The camera "Table 2 overhead" is missing. Check that it is plugged in.')
  await baize.callFoul('Player 1', 'Touched a ball')

  await baize.app.evaluate(({ session }) => {
    session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  })
  await chooseCamera(baize)
  await expect(baize.alert).toContainText('was refused')
  await expect(baize.scores).toHaveText(['0', '7'])
})
