// What the app holds at one moment. A gauge's name ends in its kind, which gives its allowance in flatness.ts.
import { readdirSync, readFileSync } from 'node:fs'

const MB = 2 ** 20

/** Runs in the main process. */
async function collect({ electron, pageOf }) {
  const windows = {}
  for (const [name, file] of Object.entries({ Console: 'index', Projector: 'projector' })) {
    const page = pageOf(file)
    page.debugger.attach()
    // The second collection takes what the first one's finalizers let go.
    for (let pass = 0; pass < 2; pass++) await page.debugger.sendCommand('HeapProfiler.collectGarbage')
    const heap = await page.debugger.sendCommand('Runtime.getHeapUsage')
    const counts = await page.debugger.sendCommand('Memory.getDOMCounters')
    page.debugger.detach()
    windows[name] = { pid: page.getOSProcessId(), ...heap, ...counts }
  }
  for (let pass = 0; pass < 2; pass++) await globalThis.gc({ type: 'major', execution: 'async' })
  const { heapUsed, external } = process.memoryUsage()
  process.report.excludeNetwork = true
  // The report has the handles that do not keep Node running, and the other list has the timers.
  const timers = process.getActiveResourcesInfo().filter((type) => type === 'Timeout')
  const handles = process.report.getReport().libuv.length + timers.length
  const pids = electron.app.getAppMetrics().map(({ pid }) => pid)
  return { windows, pids, main: { pid: process.pid, bytes: heapUsed + external, handles } }
}

function systemGauges(name, pids) {
  const total = (count) => pids.reduce((sum, pid) => sum + count(`/proc/${pid}`), 0)
  const status = (field) => total((at) => Number(readFileSync(`${at}/status`, 'utf8').match(`${field}:\\s*(\\d+)`)[1]))
  return {
    // Pages of files are left out, since the system takes them back as it likes.
    [`${name}: resident MB`]: (status('RssAnon') + status('RssShmem') + status('VmSwap')) / 1024,
    [`${name}: descriptors`]: total((at) => readdirSync(`${at}/fd`).length),
    [`${name}: threads`]: status('Threads'),
  }
}

export async function measure(app) {
  const { main, windows, pids } = await app.inMain(collect)
  const gauges = {
    'Main: heap MB': main.bytes / MB,
    'Main: handles': main.handles,
    ...systemGauges('Main', [main.pid]),
  }
  for (const [name, { pid, usedSize, embedderHeapUsedSize, nodes, jsEventListeners }] of Object.entries(windows)) {
    Object.assign(gauges, {
      [`${name}: heap MB`]: (usedSize + embedderHeapUsedSize) / MB,
      [`${name}: nodes`]: nodes,
      [`${name}: listeners`]: jsEventListeners,
      ...systemGauges(name, [pid]),
    })
  }
  const named = [main, ...Object.values(windows)].map(({ pid }) => pid)
  const others = pids.filter((pid) => !named.includes(pid))
  return { ...gauges, ...systemGauges('Others', others), 'Others: processes': others.length }
}
