// The camera, for as long as one page reads codes with it. Each picture is thrown away once it has been searched.

export type CameraFault = 'refused' | 'missing' | 'busy' | 'not-loaded';
export type Facing = 'environment' | 'user';

/** Between pictures. Each code is still seen two or three times. */
const REST_MS = 40;

function faultOf({ name }: Error): CameraFault {
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}

/** Shows the camera in `video`, and gives a function that turns it off. */
export function watchForCodes(
  video: HTMLVideoElement,
  facingMode: Facing,
  onCode: (code: Uint8Array) => void,
  onFault: (fault: CameraFault) => void,
): () => void {
  const worker = new Worker(new URL('./code-worker.ts', import.meta.url));
  // Safari 15.4 has no OffscreenCanvas, so the pixels are taken here.
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  let [timer, isOn] = [0, true];

  const lookSoon = () => (timer = window.setTimeout(look, REST_MS));
  function look(): void {
    const { videoWidth: width, videoHeight: height } = video;
    if (!context || width === 0) return void lookSoon();
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0);
    const picture = context.getImageData(0, 0, width, height);
    worker.postMessage({ width, height, data: picture.data }, [picture.data.buffer]);
  }
  worker.onmessage = ({ data }: MessageEvent<Uint8Array | null>) => {
    lookSoon();
    if (data) onCode(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onFault('not-loaded');
  };

  const open = async () => {
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { facingMode, width: 1280, height: 720 },
    });
    if (!isOn) return stream;
    for (const track of stream.getTracks()) track.onended = () => onFault('busy');
    video.srcObject = stream;
    look();
    return stream;
  };
  const opening = open().catch((error: Error) => void (isOn && onFault(faultOf(error))));

  return () => {
    isOn = false;
    clearTimeout(timer);
    worker.terminate();
    video.srcObject = null;
    void opening.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
  };
}
