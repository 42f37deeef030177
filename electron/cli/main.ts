import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { version } from '../../package.json'
import { GAME_IDS } from '../../rules/games/registry'
import { InputError } from '../../rules/input-error'
import { BALLS_ON, type BallOn } from '../../rules/script/entries'
import { isAddress, withoutPassword } from '../media/network/address'
import type { CalibrateOptions } from './calibrate'
import type { RefereeOptions } from './referee'
import type { TrackOptions } from './track'

const BAD_INPUT = 2

/** Each address among the arguments, whether it stands alone or follows an option's `=`. */
const addresses = process.argv.map((argument) => argument.replace(/^-[\w-]*=/, '')).filter(isAddress)
// The title takes the place of the arguments in the list of processes, which every user of the computer can read.
if (addresses.some((address) => address !== withoutPassword(address))) process.title = 'baize'

const program = new Command('baize')
  .description('Referees snooker from pictures. With no command, it opens the app.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, '')) })

function command(usage: string, description: string): Command {
  return program.command(usage).description(description).option('--json', 'print JSON Lines', false)
}

const secondVideo = new Option('--second-video <video>', 'a second camera on the same table')
const secondRig = new Option('--second-rig <file>', "the second camera's rig")
const duration = new Option('--duration <seconds>', 'stop after this much video').argParser(seconds)

command('detect <image...>', 'find the balls in each picture')
  .requiredOption('--rig <file>', 'the table and its camera')
  .action(async (files: string[], options: { rig: string; json: boolean }) => {
    await (await import('./detect')).runDetect(files, options)
  })

command('track <video...>', 'find the strokes in each video file or network camera')
  .requiredOption('--rig <file>', 'the table and its camera')
  .addOption(secondVideo)
  .addOption(secondRig)
  .addOption(duration)
  .option('--overlay <file>', 'also write a video of what vision saw')
  .action(async (files: string[], options: TrackOptions) => {
    await (await import('./track')).runTrack(files, options)
  })

command('calibrate <image-or-video>', 'find the table and print its rig')
  .option('--table <size>', 'millimetres between the cushion noses, as LENGTHxWIDTH (default: full size)')
  .option('--ball <diameter>', 'millimetres (default: full size)')
  .addOption(new Option('--mirrored <answer>', 'whether the picture is a mirror image').choices(['yes', 'no']))
  .action(async (file: string, options: CalibrateOptions) => {
    await (await import('./calibrate')).runCalibrate(file, options)
  })

command('judge <script>', 'give the state after each line of a script (- reads standard input)').action(
  async (script: string, options: { json: boolean }) => {
    await (await import('./judge')).runJudge(script, options)
  },
)

command('referee [video]', 'track a video and judge each stroke')
  .option('--rig <file>', 'the table and its camera')
  .option('--game <game>', `one of ${GAME_IDS.join(', ')}`, GAME_IDS[0])
  .option('--on <ball>', `the ball on when the video begins: ${BALLS_ON.join(', ')}`, ballOn)
  .addOption(secondVideo)
  .addOption(secondRig)
  .addOption(duration)
  .addOption(
    new Option('--demo', 'play a frame on the virtual table instead').conflicts([
      'rig',
      'on',
      'duration',
      'secondVideo',
      'secondRig',
    ]),
  )
  .option('--seed <number>', 'which frame the demo plays', wholeNumber, 1)
  .action(
    async (
      file: string | undefined,
      options: Omit<RefereeOptions, 'rig'> & { rig?: string; demo?: true; seed: number },
    ) => {
      const { rig, demo } = options
      if (demo && file) throw new InputError('referee takes a video or --demo, not both')
      if (demo) return (await import('./demo')).runDemo(options)
      if (!file || !rig) throw new InputError('referee needs a video and --rig <file>, or --demo')
      await (await import('./referee')).runReferee(file, { ...options, rig })
    },
  )

command('verify <report...>', "run today's vision on the strokes that reports hold").action(
  async (files: string[], options: { json: boolean }) => {
    await (await import('./verify')).runVerify(files, options)
  },
)

command('doctor', 'check the camera, calibration, projector, board, disk and broker')
  .option('--data <folder>', "the app's data folder (default: this user's)")
  .action(async (options: { data?: string; json: boolean }) => {
    await (await import('./doctor/doctor')).runDoctor(options)
  })

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

function seconds(text: string): number {
  const value = /^\s*\d*\.?\d+\s*$/.test(text) ? Number(text) : 0
  if (value <= 0) throw new InvalidArgumentError('It must be a number of seconds above 0, such as 90 or 2.5.')
  return value
}

function ballOn(text: string): BallOn {
  const ball = BALLS_ON.find((name) => name === text.trim().toLowerCase())
  if (!ball) throw new InvalidArgumentError(`It must be one of ${BALLS_ON.join(', ')}.`)
  return ball
}

function complain(message: string): void {
  const shown = addresses.reduce((text, address) => text.split(address).join(withoutPassword(address)), message)
  process.stderr.write(`baize: ${shown.trim().replace(/\p{Cc}+/gu, ' ')}\n`)
}

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit(0)
})

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof InputError) complain(error.message)
  else if (!(error instanceof CommanderError)) throw error
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT
}
