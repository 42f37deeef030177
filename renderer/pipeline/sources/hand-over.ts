// Chromium goes on reading a transferred stream in the page until the Worker unpacks it. A frame that the page is just
// taking at that moment is dropped unclosed, and keeps one of the camera's few buffers until it is collected. The page
// takes only one frame ahead, so the Worker leaves the stream packed until that one is safely on its way.

const BUFFERED_FRAMES = 8

/** Resolves once the Worker may unpack the stream: to false if the camera ended without a frame. */
export async function sendFrames(track: MediaStreamVideoTrack, worker: Worker): Promise<boolean> {
  const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: BUFFERED_FRAMES })
  worker.postMessage(readable, [readable])
  // A second stream gets each frame just after the first does.
  const witness = new MediaStreamTrackProcessor({ track }).readable.getReader()
  const { value, done } = await witness.read()
  value?.close()
  await witness.cancel()
  return !done
}

/** For the Worker, which must have no other listener yet: reading a message's data is what unpacks it. */
export function onFramesSent(start: (unpack: () => ReadableStream<VideoFrame>) => void): void {
  self.addEventListener('message', (parcel: MessageEvent<ReadableStream<VideoFrame>>) => start(() => parcel.data), {
    once: true,
  })
}
