import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { CHANNELS } from './app/ipc/channels'
import type { Bridge, DecodeRequest } from './app/ipc/contract'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke(CHANNELS.request, name, payload),
  onTopic: (name, listener) => {
    ipcRenderer.on(CHANNELS.topic(name), (_event, value: Parameters<typeof listener>[0]) => listener(value))
  },
}

contextBridge.exposeInMainWorld('baize', bridge)

// A port cannot cross the bridge. Only a file that the user picked has a path, so the page can name no other.
window.addEventListener('message', ({ source, data, ports }: MessageEvent<DecodeRequest | null>) => {
  if (source !== window) return
  if (data?.type === 'decode-camera') ipcRenderer.postMessage(CHANNELS.decodeCamera, data.id, [...ports])
  if (data?.type === 'decode-video')
    ipcRenderer.postMessage(CHANNELS.decode, webUtils.getPathForFile(data.file), [...ports])
})
