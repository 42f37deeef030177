// npm run bench [-- NAME] [ARGUMENTS]: runs test/bench/NAME, or the benchmark of vision.
import { readdirSync, readFileSync } from 'node:fs'
import { join, parse } from 'node:path'
import { main, root, runNode, SetupError } from './system.js'

/** Each file by its name, leaving out the helpers that other files there import. */
function findBenchmarks() {
  const folder = join(root, 'test', 'bench')
  const files = readdirSync(folder).filter((file) => /\.[jt]s$/.test(file))
  const sources = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n')
  const isHelper = (file) => [parse(file).name, file].some((name) => sources.includes(`from './${name}'`))
  return new Map(files.filter((file) => !isHelper(file)).map((file) => [parse(file).name, `test/bench/${file}`]))
}

await main(() => {
  const args = process.argv.slice(2)
  const benchmarks = findBenchmarks()
  const names = [...benchmarks.keys()]
  if (args[0] === '--list') return console.log(names.join('\n'))
  const name = args[0] && !args[0].startsWith('-') ? args.shift() : 'vision'
  const file = benchmarks.get(name)
  if (!file) throw new SetupError(`There is no benchmark ${name}. There are: ${names.join(', ')}.`)
  return file.endsWith('.js') ? runNode(file, args) : runNode('scripts/run.js', [file, ...args])
})
