// Only tests and benchmarks run the ffmpeg program, to make their files and as a yardstick.
import { hasProgram, installPackages } from './system.js'

export function ensureFfmpeg() {
  if (!hasProgram('ffmpeg', '-version')) installPackages(['ffmpeg'], "ffmpeg, which makes the tests' videos")
}
