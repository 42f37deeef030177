import type { LibraryHandle } from 'koffi'

export type Libraries = Readonly<Record<'avutil' | 'avcodec' | 'avformat', LibraryHandle>>

export type Pointer = bigint
/** A pointer that the library fills in or clears. */
export type Slot = [Pointer | null]

/** A negative number is an error code. */
export interface Calls {
  setEntry(dictionary: Slot, key: string, value: string, flags: 0): number
  freeDictionary(dictionary: Slot): void
  openInput(input: Slot, url: string, format: null, options: Slot): number
  findStreamInfo(input: Pointer, options: null): number
  readPacket(input: Pointer, packet: Pointer): number
  closeInput(input: Slot): void
  findCodec(name: string): Pointer | null
  newDecoder(codec: Pointer): Pointer
  setParameters(decoder: Pointer, parameters: Pointer): number
  openDecoder(decoder: Pointer, codec: Pointer, options: Slot): number
  sendPacket(decoder: Pointer, packet: Pointer | null): number
  receiveFrame(decoder: Pointer, frame: Pointer): number
  freeDecoder(decoder: Slot): void
  newPacket(): Pointer
  emptyPacket(packet: Pointer): void
  freePacket(packet: Slot): void
  newFrame(): Pointer
  sideData(frame: Pointer, type: number): Pointer | null
  freeFrame(frame: Slot): void
  pixelFormat(name: string): number
  /** a × b / c, to the nearest whole number and with no overflow on the way. */
  rescale(a: number, b: number, c: number): number | bigint
  packPlanes(
    to: Uint8Array,
    size: number,
    planes: Pointer,
    strides: Pointer,
    pixelFormat: number,
    width: number,
    height: number,
    align: 1,
  ): number
}

export function bindCalls({ avutil, avcodec, avformat }: Libraries): Calls {
  return {
    setEntry: avutil.func('int av_dict_set(_Inout_ void **, const char *, const char *, int)'),
    freeDictionary: avutil.func('void av_dict_free(_Inout_ void **)'),
    openInput: avformat.func('int avformat_open_input(_Inout_ void **, const char *, void *, _Inout_ void **)'),
    findStreamInfo: avformat.func('int avformat_find_stream_info(void *, void *)'),
    readPacket: avformat.func('int av_read_frame(void *, void *)'),
    closeInput: avformat.func('void avformat_close_input(_Inout_ void **)'),
    findCodec: avcodec.func('void *avcodec_find_decoder_by_name(const char *)'),
    newDecoder: avcodec.func('void *avcodec_alloc_context3(void *)'),
    setParameters: avcodec.func('int avcodec_parameters_to_context(void *, void *)'),
    openDecoder: avcodec.func('int avcodec_open2(void *, void *, _Inout_ void **)'),
    sendPacket: avcodec.func('int avcodec_send_packet(void *, void *)'),
    receiveFrame: avcodec.func('int avcodec_receive_frame(void *, void *)'),
    freeDecoder: avcodec.func('void avcodec_free_context(_Inout_ void **)'),
    newPacket: avcodec.func('void *av_packet_alloc()'),
    emptyPacket: avcodec.func('void av_packet_unref(void *)'),
    freePacket: avcodec.func('void av_packet_free(_Inout_ void **)'),
    newFrame: avutil.func('void *av_frame_alloc()'),
    sideData: avutil.func('void *av_frame_get_side_data(void *, int)'),
    freeFrame: avutil.func('void av_frame_free(_Inout_ void **)'),
    pixelFormat: avutil.func('int av_get_pix_fmt(const char *)'),
    rescale: avutil.func('int64_t av_rescale(int64_t, int64_t, int64_t)'),
    packPlanes: avutil.func('int av_image_copy_to_buffer(uint8_t *, int, void *, void *, int, int, int, int)'),
  }
}
