import { contextBridge, ipcRenderer } from 'electron'
import { CHANNELS } from './ipc/channels'
import type { Bridge } from './ipc/contract'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onUpdate: (listener) => bridge.onTopic('match', listener),
  onTopic: (name, listener) => {
    ipcRenderer.on(CHANNELS.topic(name), (_event, value: Parameters<typeof listener>[0]) => listener(value))
  },
}

contextBridge.exposeInMainWorld('baize', bridge)
